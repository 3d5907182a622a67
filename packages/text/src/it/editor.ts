import type { DungeonProblem } from "@dungeonpig/rules";
import type { Text } from "../en/index.ts";
import { cards } from "./cards.ts";

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;
const areas = (count: number) => counted(count, "area", "aree");
const places = (count: number) => counted(count, "posto", "posti");
const someCards = (count: number) => counted(count, "carta", "carte");

function problem(found: DungeonProblem): string {
  const room = "room" in found ? cards.rooms[found.room].name : "";
  switch (found.kind) {
    case "unreadable":
      return `La sua forma non si legge: ${found.cause}.`;
    case "landmarkMissing":
      return `Manca la ${room}.`;
    case "landmarkRepeated":
      return `Può esserci una sola ${room}.`;
    case "landmarkFaceDown":
      return `La ${room} deve essere scoperta.`;
    case "faceUp":
      return `La carta ${room} deve essere coperta.`;
    case "tooManyRooms":
      return `Ha ${found.rooms} aree, ma le carte sono solo ${found.most}.`;
    case "cutOff":
      return `Dalla Sala Centrale non si arriva a ${areas(found.cells.length)}. Le aree devono avere un lato in comune.`;
    case "tooManyCopies":
      return `La carta ${room} è usata troppe volte: la scatola ne ha ${found.most}.`;
    case "tooFewCards":
      return `Ha ${places(found.places)} da riempire, e solo ${someCards(found.cards)} da distribuire.`;
    case "tooManyAlways":
      return `Ha solo ${places(found.places)} per ${someCards(found.cards)} da mettere sempre.`;
    case "tooManyForParty":
      return `Mettendo sempre le aree della festa, ha solo ${places(found.places)} per ${someCards(found.cards)}.`;
    case "houseUnnamed":
      return `La regola della ${room} ha bisogno di un nome.`;
    case "forfeitUntold":
      return `La penitenza della ${room} deve dire che cosa fare.`;
  }
}

export const editor: Text["editor"] = {
  title: "Editor di dungeon",
  presets: {
    corners: "5×3 angoli",
    printed: "5×3 classico",
    small: "3×3 veloce",
    stairs: "La Scalinata",
    cloister: "Il Chiostro",
    face: "Il Muso",
  },
  problem,
  faults: {
    outsized: "È troppo grande per essere un dungeon.",
    cutShort: "Manca la fine del link. Fattelo rimandare, e copialo tutto.",
    damaged: "Il link è cambiato strada facendo. Fattelo rimandare, o chiedi il file.",
    newer: "È stato creato con una versione del gioco più recente di quella di questo server.",
    malformed: "Non è scritto come si scrive un dungeon.",
    unplayable: "Non si può giocare.",
  },
  unnamed: "Un dungeon senza nome",
  rooms: areas,

  name: "Nome del dungeon",
  shape: {
    title: "Forma",
    tool: "Che cosa disegnare",
    tools: {
      room: "Area",
      gap: "Gomma",
      "red-base": "Base Rossa",
      central: "Centrale",
      "blue-base": "Base Blu",
      fixed: "Carta fissa",
    },
    fixedCard: "Carta da fissare",
    fixedHint: "Resta coperta, ma tutti sanno dov'è.",
    hint: "Clicca o trascina per disegnare. Da tastiera: frecce, poi Invio.",
    canvas: "Forma del dungeon",
    place: (row, column, what) => `Riga ${row}, colonna ${column}: ${what}`,
    gap: "nessuna area",
    dealt: "una carta a caso",
    cutOff: "isolata",
    count: (rooms, most) => `${areas(rooms)} su ${most}`,
    undo: "Annulla",
    clear: "Svuota",
  },
  playable: "Si può giocare!",
  unplayable: "Non ancora giocabile",
  cards: {
    title: "Carte",
    hint: "Premi una carta per decidere se entra in gioco.",
    uses: { maybe: "Forse", always: "Sempre", never: "Mai", fixed: "Fissa" },
    partyRooms: "Metti sempre le aree della festa",
    partyRoomsHint: "Quando c'è la festa",
  },
  house: {
    title: "Stanze della casa",
    hint: "Inventa che cosa succede dove non succede niente.",
    none: "Lasciala vuota",
    own: "Una regola mia",
    ownName: "Stanza Segreta",
    name: "Nome della stanza",
    text: "Una riga di testo",
    forfeitText: "Che cosa deve fare?",
    who: "Chi",
    whos: { first: "Il primo che entra", anyone: "Chiunque entri" },
    test: "Si salva con",
    noTest: "Niente",
    effect: "Che cosa succede",
    effects: {
      "knock-out": "Va KO",
      drop: "Molla il Puerko",
      drunk: "Si ubriaca",
      hexed: "Subisce una stregoneria",
      scare: "Spaventa i Puerki",
      forfeit: "Fa una penitenza",
    },
    notDealt: "Nessuna di queste stanze entra in gioco, quindi la regola non scatterà mai.",
    readyMade: {
      banana: { name: "Buccia di Banana", text: "Qualcuno ha fatto merenda qui." },
      kennel: { name: "Il Canile", text: "Abbaia come un cane!" },
      opera: { name: "Teatro dell'Opera", text: "Canta che cosa hai mangiato a colazione." },
      gong: { name: "Gong Gigante", text: "Come resistere? DONNNG!" },
      mirror: { name: "Specchio Brontolone", text: "Quel che vede non gli piace." },
      beam: { name: "Trave Bassa", text: "Attento alla te…" },
    },
  },
  trial: {
    title: "Provalo",
    hint: (matches) => `I bot lo giocano ${matches} volte, qui nel tuo browser.`,
    players: "Squadre",
    against: (heroes) => `${heroes} contro ${heroes}`,
    run: "Fai giocare i bot",
    progress: (played, matches) => `${played} partite su ${matches}`,
    failed: "I bot non si sono svegliati. Controlla la connessione e riprova.",
    length: "Quanto dura",
    summary: (rounds, turnedUp) => `In media ${rounds} giri, con ${turnedUp} carte scoperte.`,
    bar: (rounds, matches) => `Giro ${rounds}: ${counted(matches, "partita", "partite")}`,
    axis: "Giro in cui finisce la partita",
    fairness: "Quanto è equo",
    red: "Rossi",
    blue: "Blu",
    first: "Chi inizia",
    second: "Chi segue",
    fair: "Nessun vantaggio netto.",
    edge: (who) => `In vantaggio: ${who}.`,
    draws: (count) => `${counted(count, "pareggio escluso", "pareggi esclusi")}.`,
  },
  share: {
    title: "Gioca e condividi",
    play: "Nuovo tavolo con questo dungeon",
    link: "Link del dungeon",
    download: "Salva come file",
    edit: "Modificane una copia",
  },
  shelf: {
    title: "I miei dungeon",
    hint: "Questo browser conserva quello che disegni.",
    empty: "Ancora nessuno.",
    blank: "Nuovo dungeon",
    remove: (name) => `Elimina ${name}`,
    removeText: "I link e i file che hai condiviso continueranno a funzionare.",
    removeAction: "Elimina",
    full: (most) =>
      `Questo browser conserva al massimo ${most} dungeon. Eliminane uno, o salva questo come file.`,
    open: "Apri un file",
    paste: "Incolla il link di un dungeon",
    openLink: "Apri",
  },
  cannotOpen: "Questo dungeon non si apre",
  summary: { always: "Sempre in gioco", never: "Mai in gioco" },
  picker: {
    label: "Dungeon",
    forTwo: "In due, provate il 3×3.",
    more: "Altri dungeon…",
    look: "Guarda questo dungeon",
    larger: "Dungeon più grandi",
    draw: "Disegnane uno in una nuova scheda",
  },
};
