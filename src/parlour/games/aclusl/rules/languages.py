# ruff: noqa: RUF001
"""What is known of each language's letters. A pack may be in any other language too."""

from msgspec import Struct

A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Language(Struct, frozen=True):
    names: str
    """In English first, and then in the language itself."""
    commonest: str
    """Its letters, roughly from the commonest down."""
    alphabet: str = A_TO_Z
    """A letter that is not here is found by its plain form, as Ё is by Е."""


_DOTTED = "ABCDEFGHIİJKLMNOPQRSTUVWXYZ"

# Of two alphabets that fit a pack equally well, the earlier is taken.
LANGUAGES = {
    "en": Language("English", "ETAOINSHRDLCUMWFGYPBVKJXQZ"),
    "cs": Language("Czech čeština", "EAOINTSRLVKUDMPCYZHJBGFXWQ"),
    "da": Language("Danish dansk", "ERANTIOSDLGKMFVUBHPJYCWZXQ"),
    "de": Language("German Deutsch", "ENSIRATHDULCGMOBWFKZPVJYXQ"),
    "es": Language("Spanish español", "EAOSRNIDLCTUMPBGVYQHFZJXWK"),
    "fi": Language("Finnish suomi", "AINTESOLKUMRVJHPYDGBCFWZXQ"),
    "fr": Language("French français", "EASITNRULODCMPVQFBGHJXYZWK"),
    "it": Language("Italian italiano", "EAIONLRTSCDUPMVGHFBZQJKWXY"),
    "nl": Language("Dutch Nederlands", "ENATIRODSLGVHKMUBPWJZCFYXQ"),
    "no": Language("Norwegian norsk", "ERNTASIOLDGKMVFPUHBJYCWZXQ"),
    "pl": Language("Polish polski", "AEIOZNSLRCWYTKDPMUJBGHFVXQ"),
    "pt": Language("Portuguese português", "AEOSRIDMNTCULPVGQBFHZJXKWY"),
    "sv": Language("Swedish svenska", "AERNTSOILDMKGVHFUPBCYJXWZQ"),
    "tr": Language("Turkish Türkçe", "AEİNRLIUKDSMYOTBGCZHVPFJWXQ", _DOTTED),
    "az": Language("Azerbaijani Azərbaycanca", "AEİNRLDSUIMOTYBKQCGZVHXFPJW", _DOTTED),
    "el": Language("Greek ελληνικά", "ΑΟΙΕΤΣΝΗΡΥΠΚΜΛΩΔΓΧΘΦΒΞΖΨ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
    "ru": Language(
        "Russian русский", "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪ", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
    ),
    "uk": Language(
        "Ukrainian українська",
        "ОАНИІВТЕРСКЛУДМПЯЗЬБГЧЙХЦЖЮЇШЄЩФҐ",
        "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
    ),
    "be": Language(
        "Belarusian беларуская",
        "АНІРЫСЛКЕЯОТУДВМПЗЦЎЬГБЧЙХШЭЖЮФ",
        "АБВГДЕЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ",
    ),
    "bg": Language(
        "Bulgarian български", "АОЕИТНРСВЛКДПМЗЯЪУГБЧЦЖЩЙХШФЮЬ", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ"
    ),
    "sr": Language(
        "Serbian српски", "АИОЕНРСТУЈКДВМЛПЗГБЧШЦХЊЖЋЉФЂЏ", "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ"
    ),
    "mk": Language(
        "Macedonian македонски",
        "АОЕИТНРСВКДЛМПУЈГЗБЧШЦЖФЊЌХЃЏЅЉ",
        "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ",
    ),
    "hy": Language(
        "Armenian հայերեն",
        "ԱՆՈԵՐԻՒՄԿՏՅՍՎԼՀԹՑԳԴԸՔԲՊՂԾԶՇԽԷՌՉՋՓՁՕԺՃՖ",
        "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
    ),
    "ka": Language(
        "Georgian ქართული", "აიესრმოლდნვბუთგტხშკცქწზფყპღჩძჯჰჭჟ", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"
    ),
    "he": Language("Hebrew עברית", "יוהמלארתבנשעכדחקפסצגטז", "אבגדהוזחטיכלמנסעפצקרשת"),
    "ar": Language(
        "Arabic العربية", "اليمونرتبةعدفهسقكحجشصطخزضذثغءظ", "ءابةتثجحخدذرزسشصضطظعغفقكلمنهوي"
    ),
    "fa": Language(
        "Persian فارسی", "ایردنهومتبسشکلزخفگعقجحپصطچغضظذثژ", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"
    ),
}

DOTTED_I = frozenset({"tr", "az"})
"""Here the capital of i is İ, and I is that of ı."""

VOWELS = frozenset("AEIOU" + "ΑΕΗΙΟΥΩ" + "АЕИІОУЫЭЮЯЄӘӨҮҰ" + "ԱԵԷԸԻՈՕ" + "აეიოუ")
"""Plain ones. An alphabet with none of these has no vowels, as far as the rules go."""

PLAIN = dict(zip("ØŁßÆŒÞÐĐĦŊŦƏ" + "ךםןףץ" + "ىیک", "OLSAOTDDHNTE" + "כמנפצ" + "ييك", strict=True))
"""The plain forms of letters that Unicode does not take apart into a letter and an accent."""

AS_TURKISH = str.maketrans("Iİ", "ıi"), str.maketrans("i", "İ")
"""What to change before lowering, and before raising."""

FOUR_IS = "iİıI"
