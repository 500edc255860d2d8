import { parseXml, XmlElement } from "@rgrove/parse-xml";

/** Returns all elements of `xml` in document order. Throws if it is not well-formed. */
export function parseElements(xml: string): XmlElement[] {
  const { root } = parseXml(xml);
  return root ? [root, ...listDescendants(root)] : [];
}

export function listDescendants(parent: XmlElement): XmlElement[] {
  return parent.children.flatMap((child) =>
    child instanceof XmlElement ? [child, ...listDescendants(child)] : [],
  );
}
