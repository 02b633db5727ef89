"""The English that lists are written in. Nouns are singular and in lower case."""

from db.text.nouns import word_set

# Words that come before a name or stand for its holder: "Sir", "Rear Admiral", "Prime Minister".
HONORIFICS = word_set("""
    acting adm admiral air ambassador archbishop archduke ayatollah baron baroness bishop blessed brig
    brigadier capt captain cardinal chair chairman chancellor chief co col colonel commander commodore count
    countess crown dame deputy doctor dr duchess duke earl emir emperor empress excellency father field
    first fr gen general governor grand highness his hon honorable honourable imam interim judge justice
    king lady leader lieutenant lord lt maj major marquess marshal mayor minister miss monarch most mr mrs
    ms pope premier president prime prince princess prof professor queen rabbi rear regent rep
    representative rev reverend right rt saint secretary sen senator sergeant sgt sheikh sir speaker sultan
    supreme the vice viscount
""")

# A phrase that ends in one of these is a post. None of them is a surname, as King and Bishop are.
OFFICES = word_set("""
    adviser ambassador candidate chairman chief commander commissioner consul deputy director general
    governor leader manager mayor member minister officer premier president representative secretary senator
    undersecretary
""")

# Words for a person, beyond those that an ending such as "-ist" gives away.
PERSONS = word_set("""
    abbess abbot ace actor actress administrator admiral adviser advisor advocate agent alumna alumnus
    ambassador anchor animator announcer appointee archbishop archdeacon archer architect assassin astronaut
    astronomer athlete attendee attorney author aviator bailiff banker baritone baron bearer billionaire
    bishop bowler boxer broadcaster brother businesspeople caliph candidate captain cardinal casualty
    catcher celebrity ceo chair chairperson chancellor chef chief child citizen clergy cleric clerk coach
    commander commentator commissioner companion composer conductor congressperson conquistador consort
    consul contestant contributor correspondent cosmonaut councillor count creator cricketer criminal critic
    dame dancer dean defector defender delegate deputy descendant designer detainee dictator diplomat
    director dj doctor driver drummer duchess duke earl editor educator elector emir emperor employee
    empress engineer entertainer entrepreneur envoy executive explorer faculty fellow fencer figure
    filmmaker footballer forward founder freemason general goalkeeper goalscorer goaltender golfer governor
    graduate grandmaster guest gymnast hacker head heir hero hitter holder host houseguest housemate
    illustrator incumbent individual inmate innovator inspector inventor jew jockey judge justice khan
    killer king knight lady laureate lawyer leader legislator lieutenant lord magistrate man manager
    marquess marshal martyr mayor midfielder millionaire minister missionary mistress model monarch monk
    mountaineer mp murderer muslim newsreader noble nun offender officeholder officer official painter
    passenger pastor patriarch peer people person personality personnel pharaoh philosopher photographer
    pilot pioneer pirate pitcher player playwright poet pope preacher premier presenter president priest
    prince princess principal prisoner producer professor programmer prophet provost quarterback queen rabbi
    racer rapper rector referee regent reporter representative researcher rider rookie rower ruler runner
    sailor saint scholar scorer screenwriter sculptor secretary senator sheriff shogun signatory signer
    singer skater skier soldier songwriter soprano sovereign speaker spokesperson sportspeople spouse spy
    staff steward student sultan superintendent surgeon survivor swimmer teacher tenor titleholder traveler
    treasurer trumpeter trustee tsar tyrant umpire veteran viceroy victim viscount warden warlord wife woman
    wrestler writer
""")
NOT_PERSONS = word_set("""
    abdomen amphibian antagonist automaker checklist list meridian mist omen playlist ramen shortlist
    specimen twist
""")

# Words for people that may as well mean teams, bands, countries or works.
ENTRANTS = word_set("""
    act artist champion competitor entrant finalist honoree inductee medalist medallist member musician
    nominee participant performer pick recipient winner
""")

# What an entrant may play for, or be; and the people who stand beside one.
SIDES = word_set("club country nation school state team")
ATTENDANTS = word_set("captain coach host manager owner presenter referee trainer umpire")

CHARACTERS = word_set("""
    antagonist character deity god goddess superhero supervillain villain
""")

WORKS = word_set("""
    album anime ballet book cantata cartoon comic composition documentary drama encyclical episode film game
    hit hymn journal magazine manga movie musical newspaper novel one opera operetta painting periodical
    play poem program programme publication recording sculpture serial series show single sitcom song
    soundtrack story symphony telenovela title track work
""")

REGIONS = word_set("""
    colony continent country dependency economy island kingdom nation province region republic state
    territory
""")

# A title with any word of a group may head its column with any other.
SYNONYMS = (
    word_set("film movie picture"),
    word_set("song single track hit one"),
    word_set("book novel work story publication"),
    word_set("show program programme series serial sitcom drama musical play production"),
    word_set("city town village municipality settlement place community locality capital borough metropolis"),
    word_set("country nation state territory dependency location"),
    word_set("company brand manufacturer corporation firm chain business maker retailer organization"),
    word_set("university college school institution"),
    word_set("team club franchise"),
    word_set("champion winner winning"),
    word_set("mountain peak summit volcano"),
    word_set("building structure skyscraper tower"),
    word_set("stadium venue arena ground"),
    word_set("site property landmark monument"),
    word_set("artist performer act band group musician singer"),
    word_set("character creature monster"),
    word_set("ship vessel shipwreck wreck"),
)

# Headers of columns that describe an entry, unless the title says that they are what is listed.
ATTRIBUTES = word_set("""
    abbreviation address affiliation age agency appearance area arm award began birth birthplace born branch
    callsign capacity category cause ceremony chronology citation class classification club code college
    comment constituency continent coordinate country county course date day death decade definition
    department description detail died district division duration election end era established etymology
    event example explanation family fate field flag format founded from game genre gross group headquarter
    height hometown image industry information ingredient label language league length level lifespan link
    location logo loser losing map meaning medal method month nation nationality network no notability note
    number occupation office opponent order origin owner page party percentage period photo photograph
    picture place platform population portrait pos position predecessor presidency province publisher range
    rank ranking rating reason record ref reference region reign relationship religion remark residence
    result role runner school score season seat sector service source sport start state status style subject
    successor summary symbol synopsis team tenure term territory ticker time to total type university until
    up venue vote website week year
""")

# They turn "Name" into another name than the one that the entry is known by.
SECOND_NAMES = word_set("""
    alternate alternative arabic binomial birth botanical chinese courtesy cyrillic deputy era formal former
    greek hangul hanja hebrew japanese kanji korean latin local native official old original other previous
    real russian scientific translation vice
""")

# Words of headings that name a part of the page, and not an entry. These are as written, not singular.
TOPICS = word_set("""
    allies antagonists appearances background cast casting character characters concept conception creation
    criteria definition definitions development families family gallery guest guests history introduced
    introduction legacy list lists main major media members merchandise methodology minor miscellaneous
    notes other others overview protagonists reception recurring residents scope season secondary staff
    statistics students summary supporting terminology villains
""")

TAXONOMIC_RANKS = word_set("""
    class family genus infraclass infraorder order species subclass subfamily subgenus suborder subspecies
    superfamily superorder tribe
""")

# What a cell says when it has no name to give.
PLACEHOLDERS = word_set("""
    abolished average canceled cancelled deactivated etc incumbent interregnum n/a na no none note notes
    other others retired subtotal tba tbc tbd top total totals unified unknown vacancy vacant vacated
    various yes
""")

MEDALS = word_set("gold silver bronze")

NOTES = word_set("""
    achievement comment contribution description known notability note occupation profession remark role
""")

# Words that show a capitalised phrase to be no personal name.
INSTITUTIONS = word_set("""
    academy act administration agency airlines airport alliance army assembly association award awards
    boulevard building bureau center centre championship channel city club college commission committee
    communications company conference congress corp corporation corps council county cup department district
    division dynasty empire enterprises fc federation festival foundation fund games government group
    hospital inc industries institute international islands journal kingdom laboratories laboratory league
    library ltd magazine medal ministry motors movement museum national navy network news olympics orchestra
    organisation organization parliament party prize program project province railway records regiment
    republic revolution school senate series society state states station studios system systems team
    technologies television theatre times trophy union united university war
""")

# The lower-case words of personal names.
PARTICLES = word_set("""
    a af al ap ar av ben bin bint d da das de degli dei del dela della den der des di do dos du e el i ibn l
    la las le los mac n of op s t te ten ter the und van vom von y zu zur
""")

# Titles of regions, beyond those that db.text.shapes knows.
OTHER_REGIONS = (
    "Africa", "Asia", "East Germany", "Europe", "Georgia (country)", "Georgia (U.S. state)",
    "New York (state)", "North America", "Northern Ireland", "Oceania", "People's Republic of China",
    "Republic of Ireland", "South America", "The Bahamas", "The Gambia", "US", "Washington (state)",
    "West Germany",
)  # fmt: skip
