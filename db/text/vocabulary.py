"""The words that stand in and around names: titles, particles, and those that give an institution away."""

from db.text.nouns import word_set

SUFFIXES = word_set(
    "Jr Jr. Sr Sr. Jnr Jnr. Snr Snr. Esq. PhD Ph.D. M.D. MD OBE MBE CBE KBE QC KC MP père fils"
)
# Never a given name.
HONORIFICS = word_set("""
    Sir Dame Dr Dr. Mr Mr. Mrs Mrs. Ms Ms. Miss Prof. Professor Rev Rev. Reverend Hon. Rt. Rabbi Gen. General
    Admiral Adm. Capt. Captain Col. Colonel Lt. Lieutenant Maj. Sgt. Senator President Cardinal Archbishop
    Ayatollah Lord Baroness Viscount Marquis Madame The""")
# Ranks that are nobody's surname, and so may be cut from either end of a name.
SERVICE_RANKS = word_set("""
    Admiral ADM BG Brigadier Cadet Capt Captain CDR Col Colonel Commander Commodore Corporal CPT Gen General
    Generalleutnant Generalmajor Generaloberst LCDR Leutnant Lieutenant Lt LTC LTG Maj MG Midshipman
    Oberleutnant Oberst Oberstleutnant RADM Sergeant Sgt Subedar VADM""")
# A name is whole without these, though some are given names too: Major Taylor, Judge Reinhold.
FORMS_OF_ADDRESS = frozenset(word.rstrip(".") for word in HONORIFICS - {"The", "Lord"}) | word_set("""
    Bishop Brig Cdr Cmdr Cpl Doctor Ensign Excellency Father Fr Governor Highness Hon Honorable Honourable HRH
    Judge Justice Leader Lieut Majesty Major Marshal Mayor Monsignor Msgr Officer Pastor Private Pte Pvt Rep
    Revd Sen""").union(SERVICE_RANKS)
# Followed by a given name alone.
STYLES = word_set("""
    Pope Antipope Emperor Empress Pharaoh Tsar Saint St. Princess Archduke Archduchess Infante Infanta Crown
    Dowager Patriarch Mother Sister Brother Duchess""")
# A rank before a monarch's name, but the given name of King Vidor and Duke Ellington.
RANKS = STYLES | word_set("King Queen Prince Duke Grand Count Countess Earl Baron Lady Sultan Marquess")
PEERAGE = RANKS | word_set("Lord Baroness Viscount Elector Margrave Landgrave Duc Comte Baronet Marquis")
# A phrase that ends in one of these is a post. None of them is a surname, as King and Bishop are.
OFFICES = word_set("""
    adviser ambassador candidate chairman chief commander commissioner consul deputy director general
    governor leader manager mayor member minister officer premier president representative secretary senator
    undersecretary
""")
# In lower case, every word of which a title may be made: "Rear Admiral", "His Excellency the Prime Minister".
TITLE_WORDS = OFFICES.union(
    (word.lower().rstrip(".") for word in FORMS_OF_ADDRESS | PEERAGE),
    word_set("""
        acting air blessed chair chancellor class co emir field first flight flying grace group gunnery her
        his imam interim lance master monarch most petty pilot prime rear regent right royal second sheikh
        speaker squadron staff sub supreme the very vice warrant wing"""),
)

# In lower case these stand outside the surname (Cervantes, Beethoven); with a capital, inside (Van Dyke).
LOOSE_PARTICLES = word_set("af av da das de de' dei den der di do dos op te ten ter van vande von zu zum zur")
_BOUND_PARTICLES = word_set(
    "al bin bint del della des du el ibn la las le lo los san santa st st. ste. saint"
)
PARTICLES = LOOSE_PARTICLES | _BOUND_PARTICLES
# Every word that may stand in lower case inside a person's name.
NAME_JOINERS = PARTICLES | word_set("""
    a ab ad ap ar arap at auf bar ben d d' dan degli dela delas e ed i il l mac n nic no ní of ó s t the ua ud
    ul und v. vanden vom wa y""")

# In lower case, words that name a body, a place or an event and are next to never part of a person's name.
INSTITUTIONS = word_set("""
    academy administration afc agency airlines airport alliance army assembly association athletic award
    awards battalion boulevard building bureau center centre championship championships channel city club
    college commission committee communications company conference congress corp corporation corps council
    county cup department district division dynasty empire enterprises fc federation festival foundation fund
    games government group hospital inc industries institute institution islands journal kingdom
    laboratories laboratory league legislature library ltd magazine medal ministry motors movement museum
    national navy network news olympics orchestra organisation organization parliament party pictures prize
    productions program project province railway records regiment republic revolution rfc rlfc school senate
    series society stadium state states station studios system systems team technologies television theatre
    tournament trophy union united university""")
# These do so only where no given name comes first: the Air Force, but John Force.
INSTITUTIONS_OR_SURNAMES = word_set("act force international office service times war world")
ENSEMBLES = word_set("""
    & + and Band Orchestra Quartet Quintet Sextet Trio Duo Ensemble Choir Chorus Brothers Bros. Sisters Boys
    Girls Singers Crew Group Project Experience Family Twins Kids Men All-Stars brothers sisters family""")

TAXONOMIC_RANKS = word_set("""
    class family genus infraclass infraorder order species subclass subfamily subgenus suborder subspecies
    superfamily superorder tribe
""")
# What a cell says when it has no name to give.
PLACEHOLDERS = word_set("""
    abolished average canceled cancelled deactivated etc incumbent interregnum n/a na no none note notes
    other others retired see subtotal tba tbc tbd top total totals unified unknown vacancy vacant vacated
    various yes
""")
