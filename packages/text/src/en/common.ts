export const common = {
  home: "DungeonPig: home",
  goHome: "Home page",
  close: "Close",
  cancel: "Cancel",
  loading: "Waking the pig…",
  tryAgain: "Try again",
  unreachable: "The server can't be reached. Check your connection and try again.",
  rules: "Rules",
  teams: { red: "Red team", blue: "Blue team" },

  settings: "Settings",
  language: "Language",
  sound: "Sound",
  speed: "Animation speed",
  speeds: { 0.6: "Slow", 1: "Normal", 2: "Fast" },
  lessMotion: "Less motion",
  readAloud: "Read aloud",
  readAloudHint: "Cards, jokes and verses are spoken",
  readAloudSample: "I will read the cards to you.",

  copyLink: "Copy link",
  copied: "Copied!",
  notCopied: "This browser won't copy. Select the link and copy it yourself.",
  share: "Share",
  qrCode: "QR code of the link",

  broken: {
    title: "The pig ate this page",
    text: "It could not be shown. Check your connection, then load it again: no match is lost.",
  },
  unknownPage: {
    title: "No such room in this dungeon",
    text: "Nothing lives at this address. Part of the link may be missing.",
  },
};
