import type { Document } from "./documents.ts";

/** In characters. Typst keeps a whole document in memory: over a gigabyte for 20,000 messages in one piece. */
const PART_SIZE = 400_000;
/** A name and its times cost about as much as this many characters. */
const ENTRY_SIZE = 120;

/** Splits a long document into parts that each start a page, with a new section where that is possible. */
export function partsOf(document: Document, partSize = PART_SIZE): Document[] {
  let part: Document = { ...document, sections: [] };
  const parts = [part];
  let size = 0;

  function startPart() {
    part = { ...document, front: null, sections: [] };
    parts.push(part);
    size = 0;
  }

  for (const { title, entries } of document.sections) {
    if (size > partSize * 0.7) startPart();
    part.sections.push({ title, entries: [] });
    for (const entry of entries) {
      if (size > partSize) {
        startPart();
        part.sections.push({ title: `${title}, continued`, entries: [] });
      }
      part.sections.at(-1)?.entries.push(entry);
      size += ENTRY_SIZE + entry.text.length;
    }
  }
  return parts;
}
