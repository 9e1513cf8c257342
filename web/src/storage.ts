// The browser's storage. Each tab also keeps its own copy, so that a reload does not bring it what
// another tab stored.

/** What a private window or a full disk has refused. It lasts until the page is closed. */
const refused = new Map<string, string>();

/** This tab's copy, which is at first what any tab stored last. */
export function load(key: string): string | null {
  try {
    const value = sessionStorage.getItem(`fewest.${key}`) ?? loadShared(key);
    if (value !== null) storeInTab(key, value);
    return value;
  } catch {
    return loadShared(key);
  }
}

export function loadShared(key: string): string | null {
  try {
    return refused.get(key) ?? localStorage.getItem(`fewest.${key}`);
  } catch {
    return null;
  }
}

/** Each of these tells whether it was stored. */
export function store(key: string, value: string): boolean {
  return [storeInTab(key, value), storeShared(key, value)].every(Boolean);
}

export function storeInTab(key: string, value: string): boolean {
  try {
    sessionStorage.setItem(`fewest.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function storeShared(key: string, value: string): boolean {
  try {
    localStorage.setItem(`fewest.${key}`, value);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}
