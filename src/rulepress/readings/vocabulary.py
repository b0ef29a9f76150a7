"""Words that tell a dice table from a look-alike, in the languages that rulebooks come in."""

import re


def _any_of(spaced: str, unspaced: str = "") -> re.Pattern[str]:
    """`spaced` are whole words, where `*` is any ending; `unspaced` may lie inside a word."""
    whole = "|".join(word.replace("*", r"\w*").replace("_", " ") for word in spaced.split())
    return re.compile("|".join([rf"\b(?:{whole})\b", *unspaced.split()]), re.IGNORECASE)


ROLL = _any_of(
    "roll rolls rolled rolling throw die_roll dice_roll random* "
    "wurf wirf würfel* würfle gewürfelt ausgewürfelt würfe zufall* "
    "jet jets jete* lance lancez lancer tirage tirez "
    "tirada* tira tirar tirá lanza lanzar lanzamiento tiro tiri lancia lancio lanciare "
    "rolagem role rola rolar jogada jogue lançamento worp gooi rzut* rzuć hod hoď "
    "slag slå kast heitto heitä dobás брос* кинь* кидок",
    "出目 振 ロール 굴림 굴려 굴립 결과값 ทอย ผลเต๋า 掷 擲 骰",
)
# As a header these name the roll; in a sentence they are everyday words.
DIE = _any_of("die dice dé dés dado dados dadi kość кубик кость terning tärning", "ダイス 주사위")
NUMBER = _any_of(r"no nr n° num number nummer número numero result ergebnis résultat resultado")
SCALE = _any_of(
    "level* lvl lv tier* rank* stage* step* phase* round* turn* day* week* year* hd hit_dic* hp "
    "uses order success* room* chapter* contents "
    "score* modifier* charge* lever* intensity circle* age size cost price xp cr dc "
    "str dex con int wis wil cha strength dexterity constitution intelligence wisdom charisma "
    "stufe* grad rang runde* schritt* niveau* étape* nivel* nível níveis livell* paso* fase* "
    "poziom* уров* ранг* этап* шаг*",
    "レベル 段階 레벨 단계 เลเวล ระดับ 等级 等級",
)
LOOKED_UP = _any_of(
    "look_up based_on according_to depend* equal_to je_nach abhängig selon en_fonction según "
    "conforme de_acordo in_base a_seconda зависимости",
    "応じ 따라 根据 根據",
)
MODIFIED = _any_of(
    "add adds adding plus minus subtract* modifi* bonus addier* abzüglich zuzüglich ajout* "
    "suma* añad* some somando aggiung* somma* прибав* добав* плюс",
    "修正 加え 더하 더해 บวก",
)
TABLE = _any_of(
    "table* below following chart list tabelle* tafel folgende* tabla* tabel* siguiente suivant* "
    "таблиц*",
    "表 표 ตาราง",
)
TOTAL = _any_of("total* sum summe gesamt suma somme note* итого всего", "合計 합계 รวม")
UNIT = _any_of(
    "damage dmg times hp hit hours minutes feet gp gold coins schaden mal dégâts daño dano danni "
    "урона"
)
OR = _any_of("or oder ou o lub или")

_COLUMN = r"(?:column|spalte|colonne|columna|coluna|colonna|kolumn|столб|колон)"
EACH_COLUMN = re.compile(
    rf"\b(?:each|every|per|jeder?|pro|chaque|par|cada|ogni|ciascuna|każd\w+|кажд\w+) {_COLUMN}"
    "|各列|列ごと|각 열|每列",
    re.IGNORECASE,
)
PICK_COLUMN = re.compile(
    r"\b(?:choose|pick|select|use|appropriate|wähle|choisi\w+|elige|escolha|scegli|выбер\w+)"
    rf"(?: \w+){{0,3}} {_COLUMN}",
    re.IGNORECASE,
)
# All that follows the dice in "Roll 2d6 and use the lowest value."
KEEP_ONE = re.compile(
    r"\W*(?:(?:and|und|et|y|e|и|i) )?(?:(?:with|at) (?P<edge>(?P<worse>dis)?advantage)|"
    r"(?:use|using|take|taking|keep|keeping|read|nimm|garde\w*|usa|toma|tieni|возьми\w*)"
    r"(?: \w{1,3})? (?:(?P<low>lowe|smalle|niedrig|kleine|plus bas|m[aá]s bajo|menor|меньш)|"
    r"highe|large|höh|höch|größ|plus haut|m[aá]s alto|ma[yi]or|больш)\w*(?: \w+)?)\W*",
    re.IGNORECASE,
)
SETTING = _any_of(
    "day night coast* hills mountains forest woods swamp marsh desert plains tundra jungle sea "
    "city urban wilderness underground "
    "spring summer autumn fall winter frühling sommer herbst printemps été automne hiver "
    "primavera verano otoño invierno verão outono inverno estate autunno весна лето осень зима",
    "春 夏 秋 冬",
)
