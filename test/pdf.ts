import { extractText } from "unpdf";

/** The text on each page of a PDF, with its white space evened out. */
export async function pagesOfText(pdf) {
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((page) => page.replace(/\s+/g, " "));
}
