declare module "*.yml" {
  const entries: Record<string, { en: string; ko: string }>;
  export default entries;
}
