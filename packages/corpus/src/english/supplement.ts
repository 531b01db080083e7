// Model-labelled pronunciations: a language model wrote them, and no phonetician has checked them.
// They are common spoken words that CMUdict lacks and that no rule derives. A family's own names
// do not belong here. As in CMUdict, a syllabic m or n is written AH M or AH N.

const INTERJECTIONS = `
  aah AA1, achoo AH0 CH UW1, agh AA1 G, ahem AH0 HH EH1 M, ahhah AA2 HH AA1, argh AA1 R G,
  eek IY1 K, erm ER1 M, ew IY1 UW0, giddyup G IH2 D IY0 AH1 P, haha HH AA2 HH AA1, hm HH AH1 M,
  hmm HH AH1 M, hunh HH AH1 N, hunhunh HH AH1 N HH AH2 N, ick IH1 K, mhm AH0 M HH AH1 M,
  mkay AH0 M K EY1, mm AH1 M, mmhm AH0 M HH AH1 M, mmm AH1 M, mwah M W AA1, nuhuh N AH1 AH2,
  oho OW2 HH OW1, okeydokey OW2 K IY0 D OW1 K IY0, oo UW1, oof UW1 F, tadah T AA2 D AA1,
  uhhuh AH2 HH AH1, uhhum AH0 HH AH1 M, uhoh AH1 OW2, uhuh AH1 AH2,
  upsadaisy AH2 P S AH0 D EY1 Z IY0, urgh ER1 G, whee W IY1, wowee W AW1 IY2`;

const NOISES = `
  arf AA1 R F, baa B AA1, boing B OY1 NG, bowwow B AW1 W AW2, cheep CH IY1 P,
  chugga CH AH1 G AH0, clop K L AA1 P, cockadoodledoo K AA2 K AH0 D UW2 D AH0 L D UW1,
  heehaw HH IY1 HH AA2, miaow M IY0 AW1, neigh N EY1, oink OY1 NG K, splish S P L IH1 SH`;

const NURSERY = `
  binky B IH1 NG K IY0, booboo B UW1 B UW2, booger B UH1 G ER0, dadda D AE1 D AH0,
  eensy IY1 N S IY0, eeyore IY1 AO2 R, jammies JH AE1 M IY0 Z, munchkin M AH1 N CH K IH0 N,
  nummy N AH1 M IY0, pattycake P AE1 T IY0 K EY2 K, peekaboo P IY1 K AH0 B UW2, roo R UW1,
  scrumptious S K R AH1 M P SH AH0 S, smush S M UH1 SH, squish S K W IH1 SH,
  teletubby T EH1 L IH0 T AH2 B IY0, tigger T IH1 G ER0, weensy W IY1 N S IY0`;

const REDUCED = `
  'bout B AW1 T, 'cause K AH0 Z, 'em AH0 M, 'til T IH0 L, coulda K UH1 D AH0, cuppa K AH1 P AH0,
  d'you D Y UW1, didja D IH1 JH AH0, doncha D OW1 N CH AH0, dya D Y AH0, hadta HH AE1 T AH0,
  innit IH1 N IH0 T, lotsa L AA1 T S AH0, musta M AH1 S T AH0, needta N IY1 T AH0,
  shoulda SH UH1 D AH0, sorta S AO1 R T AH0, sposta S P OW1 S T AH0, useta Y UW1 S T AH0,
  wantsta W AA1 N S T AH0, whatcha W AH1 CH AH0, woulda W UH1 D AH0`;

/** Each word of the supplement, with its phones. */
export const SUPPLEMENT: ReadonlyMap<string, string> = new Map(
  [INTERJECTIONS, NOISES, NURSERY, REDUCED]
    .flatMap((list) => list.split(","))
    .map((entry) => {
      const [word, ...phones] = entry.trim().split(" ");
      return [word, phones.join(" ")];
    }),
);
