"""Short invented texts, each with the encodings in which people still save its language."""

TEXTS = {
    "English": ("cp1252", "“It’s shut,” the mayor said – and the café by the bridge closed too."),
    "French": ("cp1252", "Le pont a été fermé lundi. Les élèves sont restés à la maison."),
    "German": ("cp1252", "Die Brücke wurde gesperrt. Für die Schüler fällt der Fußweg aus."),
    "Spanish": ("cp1252", "El río se desbordó el miércoles. ¿Cuándo volverán los niños?"),
    "Portuguese": ("cp1252", "A população não pôde atravessar. As ligações estão cortadas."),
    "Italian": ("cp1252", "Il ponte è chiuso da lunedì. La città non può più aspettare."),
    "Swedish": ("cp1252", "Bron stängdes på måndagen. Vägen öppnas först nästa år."),
    "Danish": ("cp1252", "Broen blev lukket lørdag. Færgen sejler igen på søndag."),
    "Finnish": ("cp1252", "Silta suljettiin yöllä. Vesi nousee vielä tänään lisää."),
    "Czech": ("cp1250 iso8859-2", "Řeka se v úterý vylila z břehů. Děti zůstaly doma, škola čeká."),
    "Slovak": ("cp1250", "Rieka sa vyliala z brehov. Ľudia čakajú, kým voda opäť klesne."),
    "Polish": ("cp1250 iso8859-2", "Rzeka wylała w środę. Mieszkańcy muszą czekać na łódź."),
    "Hungarian": ("cp1250", "A folyó hétfőn kiöntött. A hidat időben lezárták a rendőrök."),
    "Croatian": ("cp1250", "Rijeka se izlila u četvrtak. Građani će čekati još tri noći."),
    "Romanian": ("cp1250", "Râul a ieşit din matcă marţi. Şcolile rămân închise până vineri."),
    "Turkish": ("cp1254", "Nehir salı günü taştı. Köprü kapatıldı ve öğrenciler evde kaldı."),
    "Lithuanian": ("cp1257", "Upė išsiliejo iš krantų. Žmonės laukia, kol vanduo nuslūgs."),
    "Latvian": ("cp1257", "Upe izgāja no krastiem. Cilvēki gaida, līdz ūdens kritīsies."),
    "Russian": ("cp1251 koi8-r", "Река вышла из берегов. Дороги закрыты до самого утра."),
    "Ukrainian": ("cp1251", "Річка вийшла з берегів. Їхні дороги є закритими до ранку."),
    "Bulgarian": ("cp1251", "Реката излезе от коритото си. Пътищата са затворени."),
    "Greek": ("cp1253", "Το ποτάμι ξεχείλισε την Τρίτη. Οι δρόμοι έκλεισαν ως το πρωί."),
    "Hebrew": ("cp1255", "הנהר עלה על גדותיו ביום שלישי. הכבישים נסגרו עד הבוקר."),
    "Arabic": ("cp1256", "فاض النهر يوم الثلاثاء. وأغلقت الطرق حتى الصباح."),
    "Thai": ("cp874", "แม่น้ำล้นตลิ่งเมื่อวันอังคาร ถนนถูกปิดจนถึงเช้า"),
    "Japanese": ("cp932 euc_jp iso2022_jp", "川が増水した。道路は朝まで閉鎖された。"),
    "Chinese": ("gb18030", "河水星期二漫过了堤岸。道路一直封闭到早上。"),
    "Taiwanese": ("big5", "河水星期二漫過了堤岸。道路一直封閉到早上。"),
    "Korean": ("cp949", "화요일에 강이 넘쳤다. 도로는 아침까지 통제되었다."),
}
SAMPLES = {
    f"{language} {code}": (text, code)
    for language, (codes, text) in TEXTS.items()
    for code in codes.split()
}
