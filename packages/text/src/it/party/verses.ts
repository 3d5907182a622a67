import type { Verse } from "../../en/party/verses.ts";

export const verses: readonly Verse[] = [
  (tu) => [
    `O ${tu}, mio tesoro,`,
    "sei davvero eccezionale:",
    "tu profumi quasi quasi",
    "un po’ meglio del maiale.",
  ],
  (tu) => [
    "I tuoi occhi son polpette,",
    "le tue orecchie due ravioli:",
    `${tu}, io ti amo`,
    "più di pasta coi fagioli.",
  ],
  (tu) => [
    "Ero qui per darti botte,",
    "ci pensavo da stamane,",
    `ma ti vedo, ${tu}, e ho`,
    "le ginocchia di marzapane.",
  ],
  (tu) => [
    `${tu}, ti regalo`,
    "tutto quanto, con il cuore:",
    "un calzino, mezza pizza",
    "e il mio ultimo raffreddore.",
  ],
  (tu) => [
    "Sotto questo tuo balcone",
    "canto fino a domattina.",
    `${tu}, per favore,`,
    "metti giù quella piantina.",
  ],
  (tu) => [
    `${tu}, ${tu},`,
    "mio cannolo, mio babà!",
    "Se mi guardi ancora un poco",
    "il mio Puerko se ne va.",
  ],
  (tu) => [
    "Per te nuoto nel minestrone,",
    "per te sfido anche uno scorfano,",
    `per te, ${tu}, mangio i broccoli:`,
    "guarda come me li scofano!",
  ],
  (tu) => [
    "La mia squadra non lo vuole,",
    "la mia nonna ha detto no,",
    `ma io, ${tu}, mia zucchina,`,
    "prima o poi ti sposerò.",
  ],
  (tu) => [
    `${tu}, la tua voce`,
    "è una musica speciale:",
    "sembra un’oca dentro un secchio",
    "che va giù per sette scale.",
  ],
  (tu) => [
    "Ti avevo scritto un poema,",
    "ma il Puerko l’ha mangiato.",
    `Resta solo: «${tu}, oink».`,
    "Spero tu l’abbia apprezzato.",
  ],
  (tu) => [
    `Quando arrivi, ${tu},`,
    "la mia pancia fa un boato.",
    "Sarà amore? Sarà amore!",
    "O il cinghiale che ho mangiato.",
  ],
  (tu) => [
    "Ci sposiamo martedì,",
    "con il Puerko testimone.",
    `Ma oggi, ${tu}, fammi vincere,`,
    "o mi viene un gran magone.",
  ],
];
