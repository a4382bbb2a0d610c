import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { create, type Font } from "fontkit";

const { resolve } = createRequire(import.meta.url);

/** Each path is relative to its package's entry point. A character is set in the first font that has it. */
const FILES = [
  ["@embedpdf/fonts-latin", "../fonts/NotoSans-Regular.ttf"],
  ["@embedpdf/fonts-latin", "../fonts/NotoSans-Bold.ttf"],
  ["@embedpdf/fonts-arabic", "../fonts/NotoNaskhArabic-Regular.ttf"],
  ["@embedpdf/fonts-arabic", "../fonts/NotoNaskhArabic-Bold.ttf"],
  ["@embedpdf/fonts-hebrew", "../fonts/NotoSansHebrew-Regular.ttf"],
  ["@expo-google-fonts/noto-sans-thai", "400Regular/NotoSansThai_400Regular.ttf"],
  ["@expo-google-fonts/noto-emoji", "400Regular/NotoEmoji_400Regular.ttf"],
  ["@embedpdf/fonts-sc", "../fonts/NotoSansHans-Regular.otf"],
] as const;

export const fontBlobs = FILES.map(([name, path]) => readFileSync(join(dirname(resolve(name)), path)));
const fonts = fontBlobs.map((blob) => create(blob) as Font);
/** Typst leaves the weight out of a family's name. */
export const families = [...new Set(fonts.map(({ familyName }) => String(familyName).replace(/ Regular$/, "")))];

const widths = new Map<string, number | null>();

/** In ems, or null if no font has the character. */
export function widthOf(character: string): number | null {
  let width = widths.get(character);
  if (width === undefined) {
    const code = character.codePointAt(0) ?? 0;
    const font = fonts.find((each) => each.hasGlyphForCodePoint(code));
    width = font ? font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm : null;
    widths.set(character, width);
  }
  return width;
}

export function isInOneFont(characters: string[]): boolean {
  return fonts.some((font) => characters.every((each) => font.hasGlyphForCodePoint(each.codePointAt(0) ?? 0)));
}
