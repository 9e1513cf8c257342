// The browser's storage, which a private window or a full disk may refuse. Each tab also keeps its
// own copy, so that a reload does not bring it what another tab stored.

export function load(key: string): string | null {
  const name = `fewest.${key}`;
  try {
    const value = sessionStorage.getItem(name) ?? localStorage.getItem(name);
    if (value !== null) sessionStorage.setItem(name, value);
    return value;
  } catch {
    return null;
  }
}

/** Tells whether it was stored. */
export function store(key: string, value: string): boolean {
  try {
    for (const storage of [localStorage, sessionStorage]) storage.setItem(`fewest.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
