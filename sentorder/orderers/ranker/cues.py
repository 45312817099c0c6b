"""Words that tie a sentence to what came before it, or that point to what is to come."""

from collections.abc import Mapping

# By kind and language. A language without a list does without that signal.
_LISTS = {
    "pronoun": {
        "en": "he she they it his her their its him them",
        "pt": "ele ela eles elas dele dela deles delas seu sua seus suas",
        "es": "él ella ellos ellas su sus",
        "fr": "il elle ils elles son sa ses leur leurs",
        "de": "er sie es sein seine ihr ihre",
        "it": "lui lei loro suo sua suoi sue",
        "ar": "هو هي هم",
        "hi": "वह वे उन्होंने उसने उनके उसके उन्हें",
        "ja": "彼 彼女 同",
        "zh": "他 她 它",
    },
    "demonstrative": {
        "en": "this these that those such both",
        "pt": "este esta estes estas esse essa esses essas isso isto",
        "es": "este esta estos estas ese esa esto eso",
        "fr": "ce cet cette ces cela celui celle",
        "de": "dies diese dieser dieses",
        "it": "questo questa questi queste ciò",
        "ar": "هذا هذه ذلك تلك وهذا وهذه",
        "hi": "यह ये इस इसके इससे इन",
        "ja": "この その これ それ こう",
        "zh": "这 這 该 該 此",
    },
    "contrast": {
        "en": "but however yet nevertheless nonetheless still despite although though instead",
        "pt": "mas porém contudo entretanto apesar embora",
        "es": "pero embargo aunque pese",
        "fr": "mais cependant toutefois pourtant néanmoins malgré",
        "de": "aber jedoch doch dennoch trotzdem",
        "it": "ma però tuttavia nonostante",
        "ar": "لكن ولكن رغم",
        "hi": "लेकिन परन्तु परंतु हालांकि मगर",
        "ja": "しかし だが ただ ところが",
        "zh": "但 然而 不过 不過",
    },
    "addition": {
        "en": "also and another other others meanwhile moreover further furthermore addition "
        "additional too similarly",
        "pt": "também e outro outra outros outras além ainda enquanto",
        "es": "también y otro otra otros otras además mientras",
        "fr": "aussi également et autre autres outre ailleurs",
        "de": "auch und andere weitere außerdem zudem",
        "it": "anche e altro altra altri inoltre intanto",
        "ar": "أيضا كما أخرى آخر",
        "hi": "भी और अन्य अलावा",
        "ja": "また さらに 一方 ほか",
        "zh": "另 此外 同时 同時 也",
    },
    "sequel": {
        "en": "later then subsequently eventually finally ultimately afterward afterwards again "
        "now next since latest",
        "pt": "depois então finalmente agora novamente posteriormente",
        "es": "luego después finalmente ahora posteriormente",
        "fr": "ensuite puis finalement enfin maintenant désormais tard",
        "de": "später dann danach schließlich nun",
        "it": "poi infine ora successivamente",
        "ar": "ثم لاحقا أخيرا الآن",
        "hi": "फिर अब अंततः",
        "ja": "その後 翌 やがて",
        "zh": "随后 隨後 后来 後來 最终 最終",
    },
    "future": {
        "en": "will expected expect expects may might hope hopes hoped plans scheduled future "
        "remain remains continue continues should likely",
        "pt": "deve devem deverá será serão vai vão previsão próximo próxima",
        "es": "será serán debe espera prevé próximo próxima",
        "fr": "sera seront devrait devraient prévu prochain prochaine",
        "de": "wird soll sollen künftig voraussichtlich",
        "it": "sarà saranno dovrebbe previsto prossimo",
        "ar": "سوف المتوقع",
        "hi": "होगा होगी जाएगा उम्मीद",
        "ja": "予定 見通し 方針",
        "zh": "将 將 预计 預計",
    },
    "speech": {
        "en": "said says say told added according",
        "pt": "disse afirmou declarou acrescentou segundo",
        "es": "dijo afirmó declaró añadió según",
        "fr": "déclaré dit affirmé ajouté selon",
        "de": "sagte erklärte laut",
        "it": "detto dichiarato aggiunto secondo",
        "ar": "قال وقال قالت وقالت وأضاف",
        "hi": "कहा बताया अनुसार",
        "ja": "話し 語っ 述べ",
        "zh": "表示 说 說",
    },
    "definite": {
        "en": "the",
        "pt": "o a os as",
        "es": "el la los las",
        "fr": "le la les l",
        "de": "der die das",
        "it": "il lo la i gli le l",
    },
    "indefinite": {
        "en": "a an",
        "pt": "um uma",
        "es": "un una",
        "fr": "un une",
        "de": "ein eine einen",
        "it": "un uno una",
    },
}
KINDS = tuple(_LISTS)


def cue_words(language: str) -> Mapping[str, frozenset[str]]:
    return {kind: frozenset(lists.get(language, "").split()) for kind, lists in _LISTS.items()}
