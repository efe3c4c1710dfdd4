"""Pleasant names, for new guests and in place of names that strangers are not shown."""

import hashlib
from typing import NamedTuple


class _Words(NamedTuple):
    pattern: str
    moods: str
    animals: str  # all masculine where words have a gender, so that any mood agrees


_LANGUAGES = {
    "en": _Words(
        "{mood} {animal}",
        """Amber Bold Breezy Bright Calm Cheery Clever Cosy Dapper Eager Fleet Gentle Glad Golden
        Hardy Jolly Keen Lively Lucky Mellow Merry Nimble Plucky Quiet Rosy Silver Snug Spry Steady
        Sunny Swift Witty""",
        """Badger Beaver Bison Crane Dolphin Falcon Finch Fox Gecko Hare Heron Ibex Koala Lark
        Lemur Lynx Marten Newt Otter Owl Panda Plover Puffin Quail Robin Seal Stoat Swan Tapir Tern
        Walrus Wren""",
    ),
    "de": _Words(
        "{mood} {animal}",
        """Edler Eifriger Feiner Fixer Flinker Flotter Froher Goldener Heiterer Kecker Kluger Kühner
        Leiser Lustiger Munterer Mutiger Netter Pfiffiger Ruhiger Sanfter Schlauer Stiller Stolzer
        Tapferer Treuer Wacher Weiser Wilder""",
        """Adler Bär Biber Bison Dachs Delfin Elch Falke Fink Fuchs Gecko Hase Hirsch Igel Kauz
        Koala Kranich Luchs Marder Otter Panda Pinguin Reiher Schwan Specht Tapir Uhu Wal""",
    ),
    "es": _Words(
        "{animal} {mood}",
        """Ágil Alegre Amable Astuto Atento Audaz Curioso Dorado Elegante Feliz Fiel Gentil Hábil
        Jovial Listo Noble Paciente Plateado Radiante Risueño Sabio Sagaz Sereno Tenaz Tranquilo
        Valiente Veloz Vivaz""",
        """Alce Bisonte Búho Castor Ciervo Cisne Colibrí Cóndor Delfín Erizo Gorrión Halcón Jaguar
        Koala Lémur León Lince Lobo Mirlo Oso Panda Pingüino Puma Tapir Tejón Tigre Tucán Zorro""",
    ),
    "fr": _Words(
        "{animal} {mood}",
        """Agile Aimable Alerte Argenté Astucieux Calme Curieux Doré Élégant Enjoué Espiègle Fidèle
        Futé Habile Hardi Jovial Joyeux Malin Paisible Patient Radieux Rapide Rêveur Rusé Sage
        Serein Vaillant Vif""",
        """Aigle Bison Castor Cerf Chamois Colibri Cygne Dauphin Écureuil Faucon Gecko Hérisson
        Héron Hibou Koala Lièvre Lion Loup Lynx Macareux Merle Morse Ours Panda Pinson Renard Tigre
        Toucan""",
    ),
    "ja": _Words(
        "{mood}{animal}",
        """元気な 陽気な 気ままな 静かな 勇敢な 素直な 身軽な 愉快な 器用な 優雅な 明るい 賢い
        優しい 素早い 金色の 銀色の 幸運の 笑顔の 森の 月夜の 春の 夏の 秋の 冬の のんびり
        ほがらか にこにこ わくわく""",
        """イルカ ウサギ カモメ カワウソ キツネ キリン クジラ クマ コアラ シカ スズメ タカ タヌキ
        ツバメ ツル トラ ネコ パンダ ヒツジ ヒバリ フクロウ ペンギン ムササビ メジロ ヤマネ ラッコ
        リス ワシ""",
    ),
    "pt": _Words(
        "{animal} {mood}",
        """Ágil Alegre Amável Astuto Atento Audaz Calmo Curioso Dourado Elegante Esperto Feliz Fiel
        Gentil Hábil Jovial Ligeiro Nobre Paciente Prateado Radiante Risonho Sábio Sagaz Sereno
        Sortudo Valente Veloz""",
        """Alce Bisão Canário Castor Cisne Coala Coelho Colibri Condor Esquilo Falcão Golfinho
        Jaguar Leão Lince Lobo Melro Ouriço Panda Pardal Pinguim Puma Sabiá Tatu Texugo Tigre Tucano
        Urso""",
    ),
}


def made_up_name(seed: str, language: str = "en") -> str:
    """The same for the same seed, on every server. A language that has no words gets English."""
    words = _LANGUAGES.get(language.partition("-")[0].lower(), _LANGUAGES["en"])
    moods, animals = words.moods.split(), words.animals.split()
    dice = hashlib.sha256(seed.encode()).digest()
    mood, animal = moods[dice[0] % len(moods)], animals[dice[1] % len(animals)]
    return words.pattern.format(mood=mood, animal=animal)
