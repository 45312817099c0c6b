"""The works that a study may have to cite. A field that could not be checked is left out."""

from dataclasses import dataclass

from sentorder.wording import joined

_ANTHOLOGY = "https://aclanthology.org/"


@dataclass(frozen=True)
class Work:
    """`authors` are as in BibTeX. It has at most one of `journal`, `booktitle` and `publisher`."""

    authors: str
    year: int
    title: str
    journal: str = ""
    booktitle: str = ""
    publisher: str = ""
    edition: str = ""
    volume: str = ""
    number: str = ""
    pages: str = ""
    doi: str = ""
    url: str = ""

    @property
    def surnames(self) -> list[str]:
        return [author.split(",")[0] for author in self.authors.split(" and ")]

    @property
    def key(self) -> str:
        return f"{self.surnames[0].lower()}{self.year}"

    @property
    def short(self) -> str:
        names = self.surnames
        return f"{joined(names) if len(names) < 3 else f'{names[0]} et al.'}, {self.year}"

    def __str__(self) -> str:
        names = [" ".join(author.split(", ")[::-1]) for author in self.authors.split(" and ")]
        place = [self.journal or self.booktitle or self.publisher, self.volume, self.pages]
        where = ", ".join(filter(None, place)).replace("--", "–")
        return ". ".join(filter(None, [joined(names), str(self.year), self.title, where])) + "."

    def bibtex(self) -> str:
        kinds = {"article": self.journal, "inproceedings": self.booktitle, "book": self.publisher}
        kind = next((kind for kind, venue in kinds.items() if venue), "misc")
        fields = {"author" if name == "authors" else name: v for name, v in vars(self).items()}
        lines = [f"  {name} = {{{value}}}," for name, value in fields.items() if value]
        return "\n".join([f"@{kind}{{{self.key},", *lines, "}\n"]).replace("ROUGE", "{ROUGE}")


_TOKYO = "Bollegala, Danushka and Okazaki, Naoaki and Ishizuka, Mitsuru"
BOTTOM_UP = Work(
    _TOKYO,
    2010,
    "A Bottom-up Approach to Sentence Ordering for Multi-document Summarization",
    journal="Information Processing and Management",
    volume="46",
    number="1",
    pages="89--109",
    doi="10.1016/j.ipm.2009.07.004",
)
_EXPERTS = Work(
    _TOKYO,
    2005,
    "A Machine Learning Approach to Sentence Ordering for Multidocument Summarization and Its "
    "Evaluation",
    booktitle="Second International Joint Conference on Natural Language Processing: Full Papers",
    url=f"{_ANTHOLOGY}I05-1055",
)
_CONTEXT = Work(
    "Li, Peifeng and Deng, Guangxi and Zhu, Qiaoming",
    2011,
    "Using Context Inference to Improve Sentence Ordering for Multi-document Summarization",
    booktitle="Proceedings of 5th International Joint Conference on Natural Language Processing",
    pages="1055--1061",
    url=f"{_ANTHOLOGY}I11-1118",
)
_THEMES = Work(
    "Barzilay, Regina and Elhadad, Noemie and McKeown, Kathleen R.",
    2001,
    "Sentence Ordering in Multidocument Summarization",
    booktitle="Proceedings of the First International Conference on Human Language Technology "
    "Research",
)
_PRECEDENCE = Work(
    "Okazaki, Naoaki and Matsuo, Yutaka and Ishizuka, Mitsuru",
    2004,
    "Improving Chronological Sentence Ordering by Precedence Relation",
    booktitle="Proceedings of the 20th International Conference on Computational Linguistics",
    pages="750--756",
    url=f"{_ANTHOLOGY}C04-1108",
)
_PROBABILISTIC = Work(
    "Lapata, Mirella",
    2003,
    "Probabilistic Text Structuring: Experiments with Sentence Ordering",
    booktitle="Proceedings of the 41st Annual Meeting of the Association for Computational "
    "Linguistics",
    pages="545--552",
    url=f"{_ANTHOLOGY}P03-1069",
)
_FEATURES = Work(
    "Nie, Yu and Ji, Donghong and Yang, Lingpeng",
    2006,
    "An Adjacency Model for Sentence Ordering in Multi-document Summarization",
)
_CLUSTERS = Work(
    "Ji, Donghong and Nie, Yu",
    2008,
    "Sentence Ordering based on Cluster Adjacency in Multi-Document Summarization",
    booktitle="Proceedings of the Third International Joint Conference on Natural Language "
    "Processing: Volume-II",
    url=f"{_ANTHOLOGY}I08-2103",
)
_MANIFOLD = Work(
    "Ji, Paul D. and Pulman, Stephen",
    2006,
    "Sentence Ordering with Manifold-based Classification in Multi-Document Summarization",
    booktitle="Proceedings of the 2006 Conference on Empirical Methods in Natural Language "
    "Processing",
    pages="526--533",
    url=f"{_ANTHOLOGY}W06-1662",
)
_CONTENT_MODELS = Work(
    "Barzilay, Regina and Lee, Lillian",
    2004,
    "Catching the Drift: Probabilistic Content Models, with Applications to Generation and "
    "Summarization",
    booktitle="HLT-NAACL 2004: Proceedings of the Main Conference",
    pages="113--120",
)
_KENDALL = Work(
    "Kendall, Maurice G.",
    1938,
    "A New Measure of Rank Correlation",
    journal="Biometrika",
    volume="30",
    number="1/2",
    pages="81--93",
    doi="10.2307/2332226",
)
_SPEARMAN = Work(
    "Spearman, C.",
    1904,
    "The Proof and Measurement of Association between Two Things",
    journal="The American Journal of Psychology",
    volume="15",
    number="1",
    pages="72--101",
    doi="10.2307/1412159",
)
_ROUGE = Work(
    "Lin, Chin-Yew",
    2004,
    "ROUGE: A Package for Automatic Evaluation of Summaries",
    booktitle="Text Summarization Branches Out",
    pages="74--81",
    url=f"{_ANTHOLOGY}W04-1013",
)
WILLIAMS = Work(
    "Williams, E. J.",
    1949,
    "Experimental Designs Balanced for the Estimation of Residual Effects of Treatments",
    journal="Australian Journal of Scientific Research, Series A",
    volume="2",
    number="2",
    pages="149--168",
    doi="10.1071/CH9490149",
)
KRIPPENDORFF = Work(
    "Krippendorff, Klaus",
    2004,
    "Content Analysis: An Introduction to Its Methodology",
    publisher="Sage",
    edition="Second",
)
JACKKNIFE = Work(
    "Dorfman, D. D. and Berbaum, K. S. and Metz, C. E.",
    1992,
    "Receiver Operating Characteristic Rating Analysis: Generalization to the Population of "
    "Readers and Patients with the Jackknife Method",
    journal="Investigative Radiology",
    volume="27",
    number="9",
    pages="723--731",
)
BOOTSTRAP = Work(
    "Hesterberg, T. C.",
    2015,
    "What Teachers Should Know About the Bootstrap: Resampling in the Undergraduate Statistics "
    "Curriculum",
    journal="The American Statistician",
    volume="69",
    number="4",
    pages="371--386",
    doi="10.1080/00031305.2015.1089789",
)
HOLM = Work(
    "Holm, Sture",
    1979,
    "A Simple Sequentially Rejective Multiple Test Procedure",
    journal="Scandinavian Journal of Statistics",
    volume="6",
    number="2",
    pages="65--70",
)

Works = tuple[Work, ...]
# Every built-in method. Those with no work are plain baselines, or this project's own.
OF_METHODS: dict[str, Works] = {
    **dict.fromkeys(("random", "position", "ranker"), ()),
    **dict.fromkeys(
        ("chronological", "topical", "precedence", "succession", "agglomerative"), (BOTTOM_UP,)
    ),
    **dict.fromkeys(("context", "context-wordnet"), (_CONTEXT,)),
    **dict.fromkeys(("majority", "themes"), (_THEMES,)),
    "refined-chronological": (_PRECEDENCE,),
    "probabilistic": (_PROBABILISTIC,),
    "experts": (_EXPERTS,),
    "feature-adjacency": (_FEATURES, _CLUSTERS),
    "cluster-adjacency": (_CLUSTERS,),
    "manifold": (_MANIFOLD,),
    "content-model": (_CONTENT_MODELS,),
}
# Every built-in measure, as it stands in a sentence.
OF_MEASURES: dict[str, tuple[str, Works]] = {
    "kendall": ("Kendall’s τ", (_KENDALL,)),
    "spearman": ("Spearman’s ρ", (_SPEARMAN,)),
    "continuity": ("average continuity", (BOTTOM_UP,)),
    "exact": ("exact match", ()),
    "accuracy": ("the share of sentences in the right place", ()),
    "lcs": ("the longest common subsequence", ()),
    "rouge_s": ("ROUGE-S over sentences", (_ROUGE,)),
    "first": ("whether the first sentence is right", ()),
    "last": ("whether the last sentence is right", ()),
    "cohesion": ("the mean cosine of neighbouring sentences", ()),
    "ranker_score": ("the score of sentorder’s ranker", ()),
}
