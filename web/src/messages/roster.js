// The words of a host who renames or removes a racer.

export const roster = {
  title: "Rename or remove",
  rename: "Rename",
  /** @param {string} name */
  renameNamed: (name) => `Rename ${name}`,
  name: "Name in this race",
  holds: "It holds in this race and its rematches, and they cannot change it.",
  ownName: "Use their own name",
  save: "Save",
  remove: "Remove",
  /** @param {string} name */
  removeNamed: (name) => `Remove ${name}`,
  /** @param {string} name */
  removeTitle: (name) => `Remove ${name}?`,
  removeDetail: {
    waiting: "They cannot join this race again.",
    running: "They get no place, and cannot join this race again. They keep their board, as an ordinary game.",
    finished: "They leave the standings for good. They keep their board, but you can no longer replay it.",
  },
  /** @param {string} name */
  removed: (name) => `${name} was removed.`,
};
