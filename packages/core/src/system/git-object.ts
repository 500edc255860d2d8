import { createHash } from "node:crypto";

export type ObjectType = "blob" | "tree" | "commit";

/** Returns the SHA-1 id that git gives to an object with `content`. */
export function computeObjectId(content: Buffer, objectType: ObjectType = "blob"): string {
  return createHash("sha1").update(createObjectHeader(content, objectType)).update(content).digest("hex");
}

export function createObjectHeader(content: Buffer, objectType: ObjectType): Buffer {
  return Buffer.from(`${objectType} ${content.length}\0`);
}
