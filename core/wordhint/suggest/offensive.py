"""Slurs and obscenities, which the starter never volunteers. The lists are model-written.

Each entry is a pattern for a whole lower-case word. A word with a common innocent sense stays off the lists
(`dick` in German, `negro` in Spanish, `baiser` in French): a writer who uses the rest teaches them to wordhint.
"""

import re
from functools import cache

from wordhint.text.words import normalise

_EVERYWHERE = r"""
    .*fuck.* fck\w* fuk+(in|ing|ed|er)? wtf stfu gtfo omfg lmf?ao
    (bull|horse|dip|ape|bat|dog|chicken|jack)?shit(?!ake).* bitch.* cunts? nigg(a|ah|az|as|er|ers|uh) faggots? assholes?
    (blow|hand|rim)jobs? gangbang.* cumshots? milfs? dildos? bukkake hentai porn porno pornos pornhub pornstars?
    puss(y|ies) sluts? whores? shemales? creampies?
"""
_PATTERNS = {
    "en": r"""
        (dumb|jack|bad|smart|fat|kick|half)?ass (dumb|jack)?asses (half)?assed ass(hat|wipe)s? arse(d|s|holes?)?
        bastards? bollock.* boners? boob(s|ies)? bugger(s|ed|ing|y)? butthole?s? clits? cocks? cocksuck.*
        crap(s|py|ped)? cum(s|ming)? dicks? dickheads? douche(s|y|bags?)? fap(ping)? god+amn?(ed|it|mit)? horny
        jerkoffs? jizz.* piss(ed|es|er|ing|y)? pricks? rimming scumbags? shag(ged|ging|s)? shat skank[sy]? slags? slutty
        thots? tit(s|ty|ties)? turds? twats? wank.* whor(ing|ehouses?) chinks? chinam[ae]n coons? dago(e?s)?
        darki?(es|y|ie) dykes? fag(s|gy|got.*)? gooks? gypp(ed|os?) homos honk(y|ies) hoes injuns? japs? kikes? krauts?
        lesbos? libtards? mongoloids? mulatto(e?s)? negr(o|oes|os|ess|oid) pakis? poof(s|ters?) ragheads? redskins?
        retard(s|ed)? spastics? spaz+ spick?s? squaws? towelheads? trann(y|ies) wetbacks? wogs? wops? yids? mofo mong
        poon spunk tossers? jailbait fisting deepthroat
        (bad|big|dead)ass(es)? cunty dick(ed|ing?|less|wad)s? dumbshits? gobshites? tards?
    """,
    "de": r"""
        .*schei(ß|ss).* .*schiss(en\w*|er)? (ver)?arsch.* ärsche.? .*arschl[oö]ch.* (ge|ver|arsch|durch)?fick(?!le).*
        .*fotze.* .*wichs(?!t$).* hure huren.* nutten? schlampen? (ge|ver|be|an)?kack(e|en|er|t|te|ten|st)?
        (ge|ver|an|be)?piss.* titten? muschis? möse.? pimmel.? schwanzlutscher.* (ge)?bums(en|t|te) gevögelt votzen?
        miststücke?.? drecks(au|ack|kerl).* missgeburt(en)? bastard(e|en|s)? neger.* kanac?ken? schwuchtel.? tunten?
        transen? kampflesben? spast(i|is|en)? mongos? zigeuner.* polac?ken? itaker.? schlitzaugen? judensau
        kümmeltürken? kameltreiber.? bimbos? fidschis krüppel.? flittchen poppen möpse dödel analverkehr
        .*(?<!traf)fick(?!le).* .*kack(e|en) .*titten.* .*(?<![sct])huren? hurerei .*nutten?
        .*(?<!ti)schlampen? .*(?<![mbhw])arsch gearscht schwanzlutsch.*
        (bullen|dreck|drecks|nazi|juden|türken|russen)(schwein|sau|säu|pack).*
        .*neger(in|innen|n|s)? .*kanac?ken? kanak untermensch(en)? .*schwuchtel.? .*zigeuner.?
        drecks?(jud|türk|ausländ).*
        (juden|türken|ausländer|asylanten)(gesindel|brut|ratte|pest|abschaum).*
    """,
    "fr": r"""
        (em|dé)?merd(e|es|er|eux|euses?|iques?|ier|ant|ante|ez|ent|eurs?|ée?s?|ements?) putains? putes? ptn fdp ntm
        cons? conn(es?|ards?|asses?|eries?) déconn(e|es|er|ez|é) encul.* enfoirée?s? salop(es?|ards?|eries?) salauds?
        culs? (cou|couï)ill(es?|ons?|onnes?) bites? chi(er|e|ent|é|ante?s?|eurs?|euses?|ottes?|asse)
        niqu(e|es|er|ez|ée?s?) baise[sz]? baisée?s? baisent branl(er|e|es|é|ettes?|eurs?|euses?) foutre foutue?s?
        foutent foutez bordel nichons? piss(e|er|é|ent) pétasses? pouff?iasses? garces? bâtards? batards? partouzes?
        nègres? négress?es? n[ée]gros? bougnoule?s? bicots? youpine?s? chinetoques? niakoués? bamboulas? boches? ritals?
        pédés? pd tapettes? tarlouzes? tafioles? gouines? travelos? gogols? mongoliens? putin ducon fiottes? teubs?
        chibres? suceuses? bitte foutoir tabarnak bonnasse
        (em|d[ée])merd.* merd merdouilles? puteries?
    """,
    "it": r"""
        (s|in)?cazz(?!uol|ott).* (vaf+an|af+an|fan)culo cul[oi] cul(one|attoni?|attone) incul(a|are|at[aeio]|o)
        merd(a|e|os[aeio]|acc\w+) stronz(?!io).* (rin|rompi)?coglion.* minchi.* puttan(?!esc).* sputtan.* troi[ae]
        troiet+[ae] zoccol[ae] mignott[ae] bagasci[ae] baldracc(a|he) fig(a|he) fica
        (s|ri)?fott(o|i|e|ere|ersi|erti|iti|etevi|ono|ut[aeio]|utamente) pompin[oi] bocchinar[aeio] sborr.*
        scop(ata|ate|ami|arti|armi|arla) chiavat[ae] tett(e|ona|one) pisci(o|a|are|at[aoe]) ca[gc](are|at[aeio]|a)
        bastard[aeio] porcodio diocane negr[aeio] negrett[aeio] froci[aeo]? ricchion[ei] checc(a|he) terron[aei]
        zingar[aeio] crucc(o|hi) mongoloid[ei] ritardati
        .*cazz[oi] (fan|super)cazz.* .*merd(a|e) merd(ai|at|in|on)[aeo] smerd.*
        porcatroia troi(aio|n[ae]|on[ae]) negr(one|oidi)
    """,
    "es": r"""
        (hij[oa]s?de|hijue|hijo)?put(as?|os?|itas?|adas?|ón|ear|ísim[oa]s?) hdp (come)?mierd.*
        jod(er|e|es|en|a|as|an|o|ió|ete|erte|erme|iendo) jódete jodid(as?|os?|amente) coños? cojon.* cojón acojon.*
        gilipoll.* cabr(ón|on|ones|onas?|onazos?|onadas?) pollas? foll(ar\w*|ando|ad[oa]s?|a|an|as|o|ó|é|amos) ching.*
        pendej.* vergas? cul(os?|er[oa]s?|iad?[oa]s?|ear) carajo cag(ar\w*|o|a|as|an|ó|ué|ad[oa]s?|ando|ón) tetas?
        tetonas? mamadas? mamón mamones pajer[oa]s? bolud[oa]s? pelotud.* [hg](ue|üe)v(ón|on|ona|ones) we[oó]n(es|a)?
        conchud[oa]s? conchatumadre pinches? zorras? capullos? bastard[oa]s? malparid[oa]s?
        maric(as?|ón|on|ones|onas?|onadas?) jotos? bolleras? tortilleras? travelos? negratas? sudacas? panchitos?
        mongólic[oa]s? subnormal(es)? feminazis? lameculos rameras? maricos? put(amadre|amente|azos?)
    """,
}


def is_offensive(word: str, language: str) -> bool:
    """Whether the word, in any case and with any elision or possessive, is a slur or an obscenity in the language."""
    return any(map(_pattern(language).fullmatch, normalise(word).split("'")))


@cache
def _pattern(language: str) -> re.Pattern[str]:
    return re.compile("|".join((_PATTERNS[language] + _EVERYWHERE).split()))
