// The browser's storage, which a private window or a full disk may refuse.

export function load(key: string): string | null {
  try {
    return localStorage.getItem(`fewest.${key}`);
  } catch {
    return null;
  }
}

/** Tells whether it was stored. */
export function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(`fewest.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
