/// <reference lib="es2024.arraybuffer" />
import { fstatSync, openSync, readSync } from "node:fs";

const PIECE_TABLE = "embeddings.word_embeddings.weight";

/** The pretrained weights. Half of the file is a table of word pieces, which is read a row at a time to save memory. */
export function openWeights(path: string, width: number) {
  const file = openSync(path, "r");
  const read = (length: number, position: number) => {
    const bytes = Buffer.alloc(length);
    readSync(file, bytes, 0, length, position);
    return bytes;
  };
  const headerBytes = read(8, 0).readUInt32LE();
  const [from, to]: [number, number] = JSON.parse(read(headerBytes, 8).toString())[PIECE_TABLE].data_offsets;
  const table = { start: 8 + headerBytes + from, end: 8 + headerBytes + to };

  return {
    /** The whole file, but with the table left as untouched zeros, which take up no memory. */
    layers(): Uint8Array<ArrayBuffer> {
      const { size } = fstatSync(file);
      const bytes = new Uint8Array(new ArrayBuffer(size, { maxByteLength: size }));
      readSync(file, bytes, 0, table.start, 0);
      readSync(file, bytes, table.end, bytes.length - table.end, table.end);
      return bytes;
    },

    pieces(ids: Int32Array): Float32Array {
      const rows = new Float32Array(ids.length * width);
      const rowBytes = width * rows.BYTES_PER_ELEMENT;
      for (const [i, id] of ids.entries()) readSync(file, rows, i * rowBytes, rowBytes, table.start + id * rowBytes);
      return rows;
    },
  };
}
