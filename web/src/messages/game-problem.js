// Why a game cannot be shown.

export const problemText = {
  unreachable: "This game cannot be opened",
  willOpen: "The game will open as soon as it can.",
  opensOnSignIn: "It will open once this device is signed in again.",
  damaged: [
    "This game is damaged",
    "Whoever runs the server may have a backup of it. Or remove it on the home page, and start again.",
  ],
  notYours: [
    "No such game here",
    "It was deleted, or it is someone else's. If it is yours, pair this device from the one you played it on.",
  ],
  removed: [
    "You are no longer in this game",
    "It was deleted, its owner removed you, or this device is now another player.",
  ],
};
