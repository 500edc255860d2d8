/** `T` with every property, array, map and set read-only, at any depth. */
export type DeepReadonly<T> = T extends Buffer
  ? T
  : T extends ReadonlyMap<infer Key, infer Value>
    ? ReadonlyMap<Key, DeepReadonly<Value>>
    : T extends ReadonlySet<infer Item>
      ? ReadonlySet<DeepReadonly<Item>>
      : { readonly [Key in keyof T]: DeepReadonly<T[Key]> };
