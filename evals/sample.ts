/** Numbers from 0 to 1, the same for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** The same `size` items on every run, or all of them. */
export function sampleOf<Item>(items: Item[], size = Infinity): Item[] {
  return items.length > size ? shuffled(items, seededRandom(1)).slice(0, size) : items;
}
