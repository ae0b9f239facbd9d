// The words for inviting people, and for accepting an invitation.

export const invite = {
  title: "Play together",
  role: "Invite someone",
  roles: { player: "To play", spectator: "To watch" },
  about: {
    player: "Anyone with this link can write on this board with you. Each player has their own undo.",
    spectator: "Anyone with this link can watch this board as you play, but cannot change it.",
  },
  makeLink: "Make a link",
  link: "Invitation link",
  revoke: "Revoke all links",
  revoked: "The links no longer work. Those who joined are still here.",
  ownerOnly: "Only the game’s owner can invite people.",
  afterRace: "You can invite people to this board once the race has finished.",
  members: "On this board",
  memberRoles: { owner: "Owner", player: "Player", spectator: "Spectator" },
  /** @param {string} name */
  you: (name) => `${name} (you)`,
  remove: "Remove",
  /** @param {string} name */
  removeNamed: (name) => `Remove ${name}`,
  /** @param {string} name */
  removeTitle: (name) => `Remove ${name}?`,
  removeDetail: "What they wrote stays. They can come back with a link, unless you revoke the links too.",
  leave: "Leave this game",
  leaving: {
    title: "Leave this game?",
    detail: "The others play on. You need an invitation to come back.",
    action: "Leave",
  },

  /** @type {Record<"player" | "spectator" | "racer", (host: string) => string>} */
  invites: {
    player: (host) => `${host} invites you to solve together`,
    spectator: (host) => `${host} invites you to watch`,
    racer: (host) => `${host} invites you to a race`,
  },
  someone: "A friend",
  whatHappens: {
    player: "You will share one board, and see each other’s moves as they happen.",
    spectator: "You will see the board as it is played, and the players will see your name.",
    racer: "Everyone solves the same puzzle. Rivals see your progress, never your digits.",
  },
  accept: { player: "Join the game", spectator: "Watch the game", racer: "Join the race" },
  raceOver: {
    title: "This race is over",
    detail: "It can no longer be joined. Ask its host for the link to a rematch.",
  },
  raceLeft: {
    title: "You have left this race",
    detail: "Nobody can come back once they have left after the start. Ask its host for the link to a rematch.",
  },
  badLink: {
    title: "This invitation does not work",
    detail: "It may be mistyped or revoked, or its game is gone. Ask for a new link.",
  },
};
