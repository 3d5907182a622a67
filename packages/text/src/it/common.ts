import type { Text } from "../en/index.ts";

export const common: Text["common"] = {
  home: "DungeonPig: pagina iniziale",
  goHome: "Pagina iniziale",
  close: "Chiudi",
  cancel: "Annulla",
  loading: "Svegliamo il Puerko…",
  tryAgain: "Riprova",
  unreachable: "Il server non risponde. Controlla la connessione e riprova.",
  rules: "Regole",
  teams: { red: "Squadra rossa", blue: "Squadra blu" },

  settings: "Impostazioni",
  language: "Lingua",
  sound: "Suoni",
  speed: "Velocità delle animazioni",
  speeds: { 0.6: "Lenta", 1: "Normale", 2: "Veloce" },
  lessMotion: "Meno movimento",
  readAloud: "Leggi ad alta voce",
  readAloudHint: "Una voce legge carte, barzellette e serenate",
  readAloudSample: "Ti leggerò io le carte.",

  copyLink: "Copia link",
  copied: "Copiato!",
  notCopied: "Questo browser non vuole copiare. Seleziona il link e copialo a mano.",
  share: "Condividi",
  qrCode: "Codice QR del link",

  broken: {
    title: "Il Puerko ha mangiato la pagina",
    text: "Non è stato possibile mostrarla. Controlla la connessione e ricaricala: nessuna partita va persa.",
  },
  unknownPage: {
    title: "Quest'Area non esiste",
    text: "A questo indirizzo non c'è nulla. Forse manca un pezzo del link.",
  },
};
