type Callable = (...args: unknown[]) => unknown;

/** Makes each call of `owner[name]` call `listener` first. The function keeps its name, length and properties. */
export function interceptCalls(owner: object, name: string, listener: (args: unknown[]) => void): void {
  const wrapped = new Proxy(Reflect.get(owner, name) as Callable, {
    apply: (original, self, args) => (listener(args), Reflect.apply(original, self, args)),
    construct: (original, args, newTarget) => (
      listener(args),
      Reflect.construct(original, args, newTarget) as object
    ),
  });
  Reflect.set(owner, name, wrapped);
}
