// Preloaded in place of `localStorage`, so that the player's own kept games are
// neither read nor replaced.

import kept from "../fixtures/released/kept-game-1.json" with { type: "json" };

const items = new Map(Object.entries(kept));

Object.defineProperty(globalThis, "localStorage", {
  value: {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  },
});
