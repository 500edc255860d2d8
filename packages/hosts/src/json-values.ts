// Payloads and settings are read field by field: loading a schema validator would take longer than the whole hook
// client.

export function asObject(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

export function asArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asString(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** Like `asObject`, but parses a string as JSON first: some hosts serialize nested objects. */
export function parseObject(value: unknown): Record<string, unknown> {
  try {
    return asObject(typeof value === "string" ? JSON.parse(value) : value);
  } catch {
    return {};
  }
}
