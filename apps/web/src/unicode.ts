// What apps/plan/unicode.hpp asks for, from the browser's tables.

const lookAlikes: [RegExp, string][] = [
  [/\p{Default_Ignorable_Code_Point}/gu, ""],
  [/\p{Zs}/gu, " "],
  [/[\p{Pd}−]/gu, "-"],
  [/[‘’ʼˈ´]/gu, "'"],
  [/[“”„]/gu, '"'],
  [/[⁄∕]/gu, "/"],
  [/[‹〈〈]/gu, "<"],
  [/[›〉〉]/gu, ">"],
  [/[\p{Pc}ˍ]/gu, "_"],
  [/[˄ˆ‸⌃]/gu, "^"],
  [/∗/gu, "*"],
  [/∣/gu, "|"],
  [/∶/gu, ":"],
  [/∖/gu, "\\"],
  [/∼/gu, "~"],
];

export function asSeen(text: string): string {
  const plain = (some: string) =>
    lookAlikes.reduce((done, [from, to]) => done.replace(from, to), some);
  return plain(plain(text).normalize("NFKC"));
}

/** Going by way of capitals folds ß into ss. The dotless i is the one letter that must not go so. */
export function withoutCase(text: string): string {
  return asSeen(text)
    .toLowerCase()
    .replace(/[^ı]/gu, (letter) => letter.toUpperCase().toLowerCase())
    .normalize("NFC");
}

export function withoutMarks(text: string): string {
  return text.normalize("NFD").replace(/(?=\p{Mn})[^\u0530-\u{10ffff}]/gu, "");
}
