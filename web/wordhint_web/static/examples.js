// The example buttons. The sentences are model-written.

import { element, fill } from "./elements.js";

const FIRST = ["en", "fr", "de", "it", "es"];
const EXAMPLES = {
  en: ["English", "Thank you for your letter. I look forward to "],
  fr: ["Français", "Merci pour votre lettre. Je ne sais pas ce "],
  de: ["Deutsch", "Vielen Dank für deinen Brief. Es tut mir "],
  it: ["Italiano", "Grazie per la tua lettera. Non vedo l'ora "],
  es: ["Español", "Gracias por tu carta. Estoy seguro de "],
  id: ["Bahasa Indonesia", "Maaf, saya tidak bisa datang ke kantor karena mobil saya rusak. Terima "],
  ms: ["Bahasa Melayu", "Maaf, saya tidak boleh datang ke pejabat kerana kereta saya rosak. Terima "],
  ca: ["Català", "Moltes gràcies per la teva carta. Estic segur que "],
  cs: ["Čeština", "Děkuji za tvůj dopis, udělal mi velkou radost. Doufám, že "],
  da: ["Dansk", "Mange tak for dit brev, det gjorde mig meget glad. Jeg glæder mig "],
  is: ["Íslenska", "Takk kærlega fyrir bréfið þitt. Ég hlakka til "],
  lv: ["Latviešu", "Liels paldies par tavu vēstuli. Es ceru, ka "],
  lt: ["Lietuvių", "Labai ačiū už tavo laišką. Tikiuosi, kad "],
  hu: ["Magyar", "Nagyon köszönöm a leveledet. Remélem, hogy "],
  nl: ["Nederlands", "Hartelijk dank voor je brief. Ik hoop dat "],
  nb: ["Norsk", "Tusen takk for brevet ditt, det betyr mye for meg. Jeg gleder meg "],
  pl: ["Polski", "Dziękuję bardzo za twój list. Mam nadzieję, że "],
  pt: ["Português", "Muito obrigado pela sua carta. Não sei o "],
  ro: ["Română", "Îți mulțumesc pentru scrisoare. Sper că "],
  sk: ["Slovenčina", "Ďakujem za tvoj list, veľmi ma potešil. Dúfam, že "],
  sl: ["Slovenščina", "Najlepša hvala za tvoje pismo, zelo me je razveselilo. Upam, da "],
  sh: ["Srpskohrvatski", "Hvala ti na pismu, jako me je obradovalo. Nadam se "],
  fi: ["Suomi", "Kiitos paljon kirjeestäsi. Toivon, että "],
  sv: ["Svenska", "Tack så mycket för ditt brev. Jag ser fram "],
  tl: ["Tagalog", "Maraming salamat sa iyong sulat. Hindi ko "],
  vi: ["Tiếng Việt", "Cảm ơn bạn đã viết thư cho tôi. Tôi hy "],
  tr: ["Türkçe", "Mektubun için çok teşekkür ederim. En kısa "],
  el: ["Ελληνικά", "Σε ευχαριστώ πολύ για το γράμμα σου. Ελπίζω να "],
  bg: ["Български", "Благодаря ти за писмото, много ме зарадва. Надявам се "],
  mk: ["Македонски", "Ти благодарам за писмото, многу ме израдува. Се надевам "],
  ru: ["Русский", "Большое спасибо за твоё письмо. Надеюсь, что "],
  uk: ["Українська", "Щиро дякую за твого листа. Сподіваюся, що "],
  he: ["עברית", "תודה רבה על המכתב שלך. אני מקווה "],
  ar: ["العربية", "شكرا جزيلا على رسالتك. أتمنى أن "],
  fa: ["فارسی", "از نامه شما خیلی ممنونم. امیدوارم که "],
  ur: ["اردو", "آپ کے خط کا بہت شکریہ۔ مجھے امید "],
  hi: ["हिन्दी", "आपके पत्र के लिए बहुत धन्यवाद। मुझे उम्मीद "],
  bn: ["বাংলা", "আপনার চিঠির জন্য অনেক ধন্যবাদ। আমি আশা "],
  ta: ["தமிழ்", "உங்கள் கடிதத்திற்கு மிக்க நன்றி. நான் "],
  ko: ["한국어", "편지를 보내 주셔서 정말 감사합니다. 곧 만날 수 "],
};

export function showExamples(languages, use) {
  const buttons = Object.entries(EXAMPLES)
    .filter(([lang]) => languages.includes(lang))
    .map(([lang, [name, value]]) => element("button", { lang, value }, name));
  const others = buttons.filter(({ lang }) => !FIRST.includes(lang));
  document.getElementById("examples-label").after(...buttons.filter(({ lang }) => FIRST.includes(lang)));
  fill("more-count", String(others.length));
  fill("more-examples", ...others);
  for (const button of document.querySelectorAll(".examples button, .clear")) {
    button.addEventListener("click", () => use(button.value));
  }
}
