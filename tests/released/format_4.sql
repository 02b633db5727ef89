-- A database as format 4 was released: a half-finished crawl of the practice wiki, an import, and two sets of
-- the user's own. Never edit it.
PRAGMA journal_mode = WAL;
PRAGMA application_id = 1280330841;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE anagram (name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE, has_namesake INTEGER NOT NULL DEFAULT FALSE);
CREATE TABLE anagrams_known (through INTEGER NOT NULL);
INSERT INTO "anagrams_known" VALUES(55);
CREATE TABLE article (
    name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE,
    asked_at TEXT NOT NULL,
    length INTEGER,
    languages INTEGER,  -- null where the wiki does not count them
    description TEXT,
    sort_key TEXT,
    redirect_to TEXT    -- set where the title leads to something else, such as the person's band
);
INSERT INTO "article" VALUES(1,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(2,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(3,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(4,'2026-12-29T07:38:23Z',4000,1,'Veldorian engineer (born 1961)','Woodruff, Annabella',NULL);
INSERT INTO "article" VALUES(6,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(7,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(10,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(11,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(12,'2026-12-29T07:38:23Z',25000,70,'Joint between the foot and the leg',NULL,NULL);
INSERT INTO "article" VALUES(13,'2026-12-29T07:38:23Z',15000,100,'Upper limb of the body',NULL,NULL);
INSERT INTO "article" VALUES(14,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(15,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(16,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(17,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(18,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(19,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(20,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(21,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(22,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(23,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(24,'2026-12-29T07:38:23Z',12000,50,'Soft tissue around the teeth',NULL,NULL);
INSERT INTO "article" VALUES(25,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(26,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(27,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(28,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(29,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(30,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(31,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(32,'2026-12-29T07:38:23Z',90000,140,'Organ of the body',NULL,NULL);
INSERT INTO "article" VALUES(33,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(34,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(35,'2026-12-29T07:38:23Z',170000,160,'American author and humorist (1835–1910)','Twain, Mark',NULL);
INSERT INTO "article" VALUES(36,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(37,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(39,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(40,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(41,'2026-12-29T07:38:23Z',90000,50,'American novelist and poet (1871–1900)','Crane, Stephen',NULL);
INSERT INTO "article" VALUES(42,'2026-12-29T07:38:23Z',70000,90,'American playwright (1911–1983)','Williams, Tennessee',NULL);
INSERT INTO "article" VALUES(43,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(44,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(45,'2026-12-29T07:38:23Z',150000,220,'English playwright (1564–1616)','Shakespeare, William',NULL);
INSERT INTO "article" VALUES(46,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(47,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(48,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(49,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(50,'2026-12-29T07:38:23Z',3000,0,NULL,NULL,NULL);
CREATE TABLE association (
    keyword INTEGER PRIMARY KEY,
    answers BLOB NOT NULL,    -- packed: see db.lexicon.codes
    strengths BLOB NOT NULL,  -- a byte for each answer, in percent
    stand_ins BLOB NOT NULL   -- packed: the keywords whose answers count too, each under its strength
);
CREATE TABLE earlier_crawl (
    id INTEGER PRIMARY KEY,
    scope TEXT NOT NULL UNIQUE,  -- JSON: see crawler.state.scope
    waiting INTEGER NOT NULL,    -- the pages of its queue that were set aside
    left_at REAL NOT NULL
);
CREATE TABLE entry (
    page_id INTEGER NOT NULL REFERENCES page,
    position INTEGER NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name,
    shown TEXT NOT NULL,
    article TEXT,
    section TEXT NOT NULL,
    sets TEXT NOT NULL,  -- the sets that this entry feeds, separated by spaces
    alias TEXT, facts TEXT,          -- another real name that this entry gives the thing
    PRIMARY KEY (page_id, position)
) WITHOUT ROWID;
INSERT INTO "entry" VALUES(3,0,15,'Charles Darwin','Charles Darwin','Scientists','anything man person scientist',NULL,'{"nationality":["English","British"]}');
INSERT INTO "entry" VALUES(3,1,11,'Ada Lovelace','Ada Lovelace','Scientists','anything person scientist woman',NULL,'{"nationality":["English","British"]}');
INSERT INTO "entry" VALUES(3,2,28,'Isaac Newton','Isaac Newton','Scientists','anything man person scientist',NULL,'{"nationality":["English","British"]}');
INSERT INTO "entry" VALUES(3,3,29,'Jane Austen','Jane Austen','Writers','anything person woman writer',NULL,'{"nationality":["English","British"]}');
INSERT INTO "entry" VALUES(3,4,17,'Charlotte Brontë','Charlotte Brontë','Writers','anything person woman writer',NULL,'{"nationality":["English","British"]}');
INSERT INTO "entry" VALUES(3,5,16,'Charles Dickens','Charles Dickens','Writers','anything man person writer',NULL,'{"nationality":["English","British"]}');
INSERT INTO "entry" VALUES(3,6,45,'William Shakespeare','William Shakespeare','Writers','anything man person writer',NULL,'{"nationality":["English","British"]}');
INSERT INTO "entry" VALUES(4,0,1,'James Joyce','James Joyce','Writers','anything man person writer',NULL,'{"nationality":["Irish"]}');
INSERT INTO "entry" VALUES(4,1,2,'Jonathan Swift','Jonathan Swift','Writers','anything man person writer',NULL,'{"nationality":["Irish"]}');
INSERT INTO "entry" VALUES(4,2,3,'Oscar Wilde','Oscar Wilde','Writers','anything man person writer',NULL,'{"nationality":["Irish"]}');
INSERT INTO "entry" VALUES(6,0,4,'Annabella Woodruff','Annabella Woodruff','People','anything person',NULL,'{"born":["1961"]}');
INSERT INTO "entry" VALUES(6,1,9,'Osric Penhallow',NULL,'People','anything person',NULL,'{"born":["1902"],"died":["1988"]}');
INSERT INTO "entry" VALUES(6,2,8,'Marisol Quenneville',NULL,'People','anything person woman',NULL,'{"born":["1975"]}');
INSERT INTO "entry" VALUES(6,3,5,'Bobby <b>Bold</b> Tables',NULL,'People','anything man person',NULL,'{"born":["2007"]}');
INSERT INTO "entry" VALUES(8,0,18,'Chin','Chin','Head','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,1,19,'Ear','Ear','Head','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,2,23,'Eye','Eye','Head','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,3,24,'Gum','Gum','Head','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,4,31,'Lip','Lip','Head','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,5,25,'Heart','Heart','Trunk','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,6,32,'Liver','Liver','Trunk','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,7,34,'Lung','Lung','Trunk','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,8,37,'Rib','Rib','Trunk','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,9,12,'Ankle','Ankle','Limbs','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,10,13,'Arm','Arm','Limbs','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,11,21,'Elbow','Elbow','Limbs','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,12,30,'Knee','Knee','Limbs','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(8,13,39,'Shin','Shin','Limbs','anything body_part',NULL,NULL);
INSERT INTO "entry" VALUES(9,0,27,'Ireland','Ireland','Countries','anything country place',NULL,'{"capital":["Dublin"]}');
INSERT INTO "entry" VALUES(9,1,36,'Mexico','Mexico','Countries','anything country place',NULL,'{"capital":["Mexico City"]}');
INSERT INTO "entry" VALUES(9,2,40,'Spain','Spain','Countries','anything country place',NULL,'{"capital":["Madrid"]}');
INSERT INTO "entry" VALUES(10,0,48,'Humphrey Bogart','Humphrey Bogart','Actors','actor anything person',NULL,'{"nationality":["American"],"born":["1899"],"Known for":["Casablanca"]}');
INSERT INTO "entry" VALUES(10,1,49,'Katharine Hepburn','Katharine Hepburn','Actors','actor actress anything person woman',NULL,'{"nationality":["American"],"born":["1907"],"Known for":["The African Queen"]}');
INSERT INTO "entry" VALUES(10,2,47,'Dick Van Dyke','Dick Van Dyke','Actors','actor anything man person',NULL,'{"nationality":["American"],"born":["1925"],"Known for":["Mary Poppins"]}');
INSERT INTO "entry" VALUES(10,3,50,'Meryl Streep','Meryl Streep','Actors','actor actress anything person woman',NULL,'{"nationality":["American"],"born":["1949"],"Known for":["Out of Africa"]}');
INSERT INTO "entry" VALUES(10,4,46,'Bill Murray','Bill Murray','Actors','actor anything man person',NULL,'{"nationality":["American"],"born":["1950"],"Known for":["Groundhog Day"]}');
INSERT INTO "entry" VALUES(11,0,44,'Willa Cather','Willa Cather','A to L','anything person woman writer',NULL,'{"nationality":["American"],"born":["1873"],"died":["1947"]}');
INSERT INTO "entry" VALUES(11,1,35,'Samuel Clemens','Samuel Clemens','A to L','anything man person writer',NULL,'{"nationality":["American"],"born":["1835"],"died":["1910"]}');
INSERT INTO "entry" VALUES(11,2,41,'Stephen Crane','Stephen Crane','A to L','anything man person writer',NULL,'{"nationality":["American"],"born":["1871"],"died":["1900"]}');
INSERT INTO "entry" VALUES(11,3,26,'Herman Melville','Herman Melville','M to Z','anything man person writer',NULL,'{"nationality":["American"]}');
INSERT INTO "entry" VALUES(11,4,43,'Toni Morrison','Toni Morrison','M to Z','anything person writer',NULL,'{"nationality":["American"]}');
INSERT INTO "entry" VALUES(11,5,35,'Mark Twain','Mark Twain','M to Z','anything man person writer',NULL,'{"nationality":["American"]}');
INSERT INTO "entry" VALUES(11,6,20,'Edith Wharton','Edith Wharton','M to Z','anything person woman writer',NULL,'{"nationality":["American"]}');
INSERT INTO "entry" VALUES(12,0,33,'Lorraine Hansberry','Lorraine Hansberry','Playwrights','anything person woman writer',NULL,'{"nationality":["American"]}');
INSERT INTO "entry" VALUES(12,1,14,'Arthur Miller','Arthur Miller','Playwrights','anything man person writer',NULL,'{"nationality":["American"]}');
INSERT INTO "entry" VALUES(12,2,22,'Eugene O''Neill','Eugene O''Neill','Playwrights','anything man person writer',NULL,'{"nationality":["American"]}');
INSERT INTO "entry" VALUES(12,3,42,'Tennessee Williams','Tennessee Williams','Playwrights','anything person writer',NULL,'{"nationality":["American"]}');
INSERT INTO "entry" VALUES(20,0,7,'Francisco Goya','Francisco Goya','Painters','anything artist man person',NULL,'{"nationality":["Spanish"]}');
INSERT INTO "entry" VALUES(20,1,10,'Pablo Picasso','Pablo Picasso','Painters','anything artist man person',NULL,'{"nationality":["Spanish"]}');
INSERT INTO "entry" VALUES(20,2,6,'Diego Velázquez','Diego Velázquez','Painters','anything artist man person',NULL,'{"nationality":["Spanish"]}');
CREATE TABLE fact (
    name_id INTEGER NOT NULL REFERENCES name ON DELETE CASCADE,
    key TEXT NOT NULL COLLATE NOCASE,
    value TEXT NOT NULL,
    source_id INTEGER NOT NULL,
    PRIMARY KEY (name_id, key, value, source_id)
) WITHOUT ROWID;
INSERT INTO "fact" VALUES(45,'born','1564',1);
INSERT INTO "fact" VALUES(35,'born','1835',1);
INSERT INTO "fact" VALUES(41,'born','1871',1);
INSERT INTO "fact" VALUES(52,'born','1901',2);
INSERT INTO "fact" VALUES(42,'born','1911',1);
INSERT INTO "fact" VALUES(4,'born','1961',1);
INSERT INTO "fact" VALUES(45,'died','1616',1);
INSERT INTO "fact" VALUES(41,'died','1900',1);
INSERT INTO "fact" VALUES(35,'died','1910',1);
INSERT INTO "fact" VALUES(42,'died','1983',1);
INSERT INTO "fact" VALUES(35,'nationality','American',1);
INSERT INTO "fact" VALUES(41,'nationality','American',1);
INSERT INTO "fact" VALUES(42,'nationality','American',1);
INSERT INTO "fact" VALUES(45,'nationality','British',1);
INSERT INTO "fact" VALUES(45,'nationality','English',1);
CREATE TABLE headword (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    words TEXT NOT NULL,
    fame INTEGER NOT NULL
);
CREATE TABLE imported_fame (
    name_id INTEGER NOT NULL REFERENCES name,
    source_id INTEGER NOT NULL,
    fame INTEGER NOT NULL,
    PRIMARY KEY (name_id, source_id)
) WITHOUT ROWID;
INSERT INTO "imported_fame" VALUES(50,2,99);
INSERT INTO "imported_fame" VALUES(52,2,77);
CREATE TABLE keyword (
    letters TEXT PRIMARY KEY,
    keyword INTEGER NOT NULL  -- numbered from the commonest
, share INTEGER NOT NULL DEFAULT 100) WITHOUT ROWID;
CREATE TABLE kind (
    synset INTEGER NOT NULL,
    narrower INTEGER NOT NULL,
    PRIMARY KEY (synset, narrower)
) WITHOUT ROWID;
CREATE TABLE listed (
    name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE,
    lists INTEGER NOT NULL
);
INSERT INTO "listed" VALUES(1,1);
INSERT INTO "listed" VALUES(2,1);
INSERT INTO "listed" VALUES(3,1);
INSERT INTO "listed" VALUES(4,1);
INSERT INTO "listed" VALUES(5,1);
INSERT INTO "listed" VALUES(6,1);
INSERT INTO "listed" VALUES(7,1);
INSERT INTO "listed" VALUES(8,1);
INSERT INTO "listed" VALUES(9,1);
INSERT INTO "listed" VALUES(10,1);
INSERT INTO "listed" VALUES(11,1);
INSERT INTO "listed" VALUES(12,1);
INSERT INTO "listed" VALUES(13,1);
INSERT INTO "listed" VALUES(14,1);
INSERT INTO "listed" VALUES(15,1);
INSERT INTO "listed" VALUES(16,1);
INSERT INTO "listed" VALUES(17,1);
INSERT INTO "listed" VALUES(18,1);
INSERT INTO "listed" VALUES(19,1);
INSERT INTO "listed" VALUES(20,1);
INSERT INTO "listed" VALUES(21,1);
INSERT INTO "listed" VALUES(22,1);
INSERT INTO "listed" VALUES(23,1);
INSERT INTO "listed" VALUES(24,1);
INSERT INTO "listed" VALUES(25,1);
INSERT INTO "listed" VALUES(26,1);
INSERT INTO "listed" VALUES(27,1);
INSERT INTO "listed" VALUES(28,1);
INSERT INTO "listed" VALUES(29,1);
INSERT INTO "listed" VALUES(30,1);
INSERT INTO "listed" VALUES(31,1);
INSERT INTO "listed" VALUES(32,1);
INSERT INTO "listed" VALUES(33,1);
INSERT INTO "listed" VALUES(34,1);
INSERT INTO "listed" VALUES(35,1);
INSERT INTO "listed" VALUES(36,1);
INSERT INTO "listed" VALUES(37,1);
INSERT INTO "listed" VALUES(39,1);
INSERT INTO "listed" VALUES(40,1);
INSERT INTO "listed" VALUES(41,1);
INSERT INTO "listed" VALUES(42,1);
INSERT INTO "listed" VALUES(43,1);
INSERT INTO "listed" VALUES(44,1);
INSERT INTO "listed" VALUES(45,1);
INSERT INTO "listed" VALUES(46,1);
INSERT INTO "listed" VALUES(47,1);
INSERT INTO "listed" VALUES(48,1);
INSERT INTO "listed" VALUES(49,1);
INSERT INTO "listed" VALUES(50,1);
CREATE TABLE lookup (
    relation INTEGER NOT NULL,  -- plural, past, synonym or antonym
    letters TEXT NOT NULL,
    codes BLOB NOT NULL,        -- headwords and their distances: see db.lexicon.codes
    PRIMARY KEY (relation, letters)
) WITHOUT ROWID;
CREATE TABLE member (
    set_id INTEGER NOT NULL REFERENCES name_set,
    name_id INTEGER NOT NULL REFERENCES name,
    source_id INTEGER NOT NULL,
    typical INTEGER NOT NULL,  -- 0 to 100: how readily the name comes to mind as one of this set
    PRIMARY KEY (set_id, name_id, source_id)
) WITHOUT ROWID;
INSERT INTO "member" VALUES(11,1,1,60);
INSERT INTO "member" VALUES(11,2,1,60);
INSERT INTO "member" VALUES(11,3,1,60);
INSERT INTO "member" VALUES(11,4,1,60);
INSERT INTO "member" VALUES(11,5,1,60);
INSERT INTO "member" VALUES(11,6,1,60);
INSERT INTO "member" VALUES(11,7,1,60);
INSERT INTO "member" VALUES(11,8,1,60);
INSERT INTO "member" VALUES(11,9,1,60);
INSERT INTO "member" VALUES(11,10,1,60);
INSERT INTO "member" VALUES(11,11,1,60);
INSERT INTO "member" VALUES(11,12,1,60);
INSERT INTO "member" VALUES(11,13,1,60);
INSERT INTO "member" VALUES(11,14,1,60);
INSERT INTO "member" VALUES(11,15,1,60);
INSERT INTO "member" VALUES(11,16,1,60);
INSERT INTO "member" VALUES(11,17,1,60);
INSERT INTO "member" VALUES(11,18,1,60);
INSERT INTO "member" VALUES(11,19,1,60);
INSERT INTO "member" VALUES(11,20,1,60);
INSERT INTO "member" VALUES(11,21,1,60);
INSERT INTO "member" VALUES(11,22,1,60);
INSERT INTO "member" VALUES(11,23,1,60);
INSERT INTO "member" VALUES(11,24,1,60);
INSERT INTO "member" VALUES(11,25,1,60);
INSERT INTO "member" VALUES(11,26,1,60);
INSERT INTO "member" VALUES(11,27,1,60);
INSERT INTO "member" VALUES(11,28,1,60);
INSERT INTO "member" VALUES(11,29,1,60);
INSERT INTO "member" VALUES(11,30,1,60);
INSERT INTO "member" VALUES(11,31,1,60);
INSERT INTO "member" VALUES(11,32,1,60);
INSERT INTO "member" VALUES(11,33,1,60);
INSERT INTO "member" VALUES(11,34,1,60);
INSERT INTO "member" VALUES(11,35,1,60);
INSERT INTO "member" VALUES(11,36,1,60);
INSERT INTO "member" VALUES(11,37,1,60);
INSERT INTO "member" VALUES(11,39,1,60);
INSERT INTO "member" VALUES(11,40,1,60);
INSERT INTO "member" VALUES(11,41,1,60);
INSERT INTO "member" VALUES(11,42,1,60);
INSERT INTO "member" VALUES(11,43,1,60);
INSERT INTO "member" VALUES(11,44,1,60);
INSERT INTO "member" VALUES(11,45,1,60);
INSERT INTO "member" VALUES(11,46,1,60);
INSERT INTO "member" VALUES(11,47,1,60);
INSERT INTO "member" VALUES(11,48,1,60);
INSERT INTO "member" VALUES(11,49,1,60);
INSERT INTO "member" VALUES(11,50,1,60);
INSERT INTO "member" VALUES(11,50,2,75);
INSERT INTO "member" VALUES(11,52,2,75);
INSERT INTO "member" VALUES(11,53,3,75);
INSERT INTO "member" VALUES(11,53,4,75);
INSERT INTO "member" VALUES(11,54,3,75);
INSERT INTO "member" VALUES(11,54,4,75);
INSERT INTO "member" VALUES(11,55,3,75);
INSERT INTO "member" VALUES(11,55,4,75);
INSERT INTO "member" VALUES(12,1,1,60);
INSERT INTO "member" VALUES(12,2,1,60);
INSERT INTO "member" VALUES(12,3,1,60);
INSERT INTO "member" VALUES(12,4,1,60);
INSERT INTO "member" VALUES(12,5,1,60);
INSERT INTO "member" VALUES(12,6,1,60);
INSERT INTO "member" VALUES(12,7,1,60);
INSERT INTO "member" VALUES(12,8,1,60);
INSERT INTO "member" VALUES(12,9,1,60);
INSERT INTO "member" VALUES(12,10,1,60);
INSERT INTO "member" VALUES(12,11,1,60);
INSERT INTO "member" VALUES(12,14,1,60);
INSERT INTO "member" VALUES(12,15,1,60);
INSERT INTO "member" VALUES(12,16,1,60);
INSERT INTO "member" VALUES(12,17,1,60);
INSERT INTO "member" VALUES(12,20,1,60);
INSERT INTO "member" VALUES(12,22,1,60);
INSERT INTO "member" VALUES(12,26,1,60);
INSERT INTO "member" VALUES(12,28,1,60);
INSERT INTO "member" VALUES(12,29,1,60);
INSERT INTO "member" VALUES(12,33,1,60);
INSERT INTO "member" VALUES(12,35,1,60);
INSERT INTO "member" VALUES(12,41,1,60);
INSERT INTO "member" VALUES(12,42,1,60);
INSERT INTO "member" VALUES(12,43,1,60);
INSERT INTO "member" VALUES(12,44,1,60);
INSERT INTO "member" VALUES(12,45,1,60);
INSERT INTO "member" VALUES(12,46,1,60);
INSERT INTO "member" VALUES(12,47,1,60);
INSERT INTO "member" VALUES(12,48,1,60);
INSERT INTO "member" VALUES(12,49,1,60);
INSERT INTO "member" VALUES(12,50,1,60);
INSERT INTO "member" VALUES(12,50,2,75);
INSERT INTO "member" VALUES(12,52,2,75);
INSERT INTO "member" VALUES(13,8,1,60);
INSERT INTO "member" VALUES(13,11,1,60);
INSERT INTO "member" VALUES(13,17,1,60);
INSERT INTO "member" VALUES(13,20,1,60);
INSERT INTO "member" VALUES(13,29,1,60);
INSERT INTO "member" VALUES(13,33,1,60);
INSERT INTO "member" VALUES(13,44,1,60);
INSERT INTO "member" VALUES(13,49,1,60);
INSERT INTO "member" VALUES(13,50,1,60);
INSERT INTO "member" VALUES(14,1,1,60);
INSERT INTO "member" VALUES(14,2,1,60);
INSERT INTO "member" VALUES(14,3,1,60);
INSERT INTO "member" VALUES(14,5,1,60);
INSERT INTO "member" VALUES(14,6,1,60);
INSERT INTO "member" VALUES(14,7,1,60);
INSERT INTO "member" VALUES(14,10,1,60);
INSERT INTO "member" VALUES(14,14,1,60);
INSERT INTO "member" VALUES(14,15,1,60);
INSERT INTO "member" VALUES(14,16,1,60);
INSERT INTO "member" VALUES(14,22,1,60);
INSERT INTO "member" VALUES(14,26,1,60);
INSERT INTO "member" VALUES(14,28,1,60);
INSERT INTO "member" VALUES(14,35,1,60);
INSERT INTO "member" VALUES(14,41,1,60);
INSERT INTO "member" VALUES(14,45,1,60);
INSERT INTO "member" VALUES(14,46,1,60);
INSERT INTO "member" VALUES(14,47,1,60);
INSERT INTO "member" VALUES(15,46,1,60);
INSERT INTO "member" VALUES(15,47,1,60);
INSERT INTO "member" VALUES(15,48,1,60);
INSERT INTO "member" VALUES(15,49,1,60);
INSERT INTO "member" VALUES(15,50,1,60);
INSERT INTO "member" VALUES(15,50,2,75);
INSERT INTO "member" VALUES(15,52,2,75);
INSERT INTO "member" VALUES(16,49,1,60);
INSERT INTO "member" VALUES(16,50,1,60);
INSERT INTO "member" VALUES(19,1,1,60);
INSERT INTO "member" VALUES(19,2,1,60);
INSERT INTO "member" VALUES(19,3,1,60);
INSERT INTO "member" VALUES(19,14,1,60);
INSERT INTO "member" VALUES(19,16,1,60);
INSERT INTO "member" VALUES(19,17,1,60);
INSERT INTO "member" VALUES(19,20,1,60);
INSERT INTO "member" VALUES(19,22,1,60);
INSERT INTO "member" VALUES(19,26,1,60);
INSERT INTO "member" VALUES(19,29,1,60);
INSERT INTO "member" VALUES(19,33,1,60);
INSERT INTO "member" VALUES(19,35,1,60);
INSERT INTO "member" VALUES(19,41,1,60);
INSERT INTO "member" VALUES(19,42,1,60);
INSERT INTO "member" VALUES(19,43,1,60);
INSERT INTO "member" VALUES(19,44,1,60);
INSERT INTO "member" VALUES(19,45,1,60);
INSERT INTO "member" VALUES(20,41,1,60);
INSERT INTO "member" VALUES(26,6,1,60);
INSERT INTO "member" VALUES(26,7,1,60);
INSERT INTO "member" VALUES(26,10,1,60);
INSERT INTO "member" VALUES(28,11,1,60);
INSERT INTO "member" VALUES(28,15,1,60);
INSERT INTO "member" VALUES(28,28,1,60);
INSERT INTO "member" VALUES(51,27,1,60);
INSERT INTO "member" VALUES(51,36,1,60);
INSERT INTO "member" VALUES(51,40,1,60);
INSERT INTO "member" VALUES(53,27,1,60);
INSERT INTO "member" VALUES(53,36,1,60);
INSERT INTO "member" VALUES(53,40,1,60);
INSERT INTO "member" VALUES(79,12,1,60);
INSERT INTO "member" VALUES(79,13,1,60);
INSERT INTO "member" VALUES(79,18,1,60);
INSERT INTO "member" VALUES(79,19,1,60);
INSERT INTO "member" VALUES(79,21,1,60);
INSERT INTO "member" VALUES(79,23,1,60);
INSERT INTO "member" VALUES(79,24,1,60);
INSERT INTO "member" VALUES(79,25,1,60);
INSERT INTO "member" VALUES(79,30,1,60);
INSERT INTO "member" VALUES(79,31,1,60);
INSERT INTO "member" VALUES(79,32,1,60);
INSERT INTO "member" VALUES(79,34,1,60);
INSERT INTO "member" VALUES(79,37,1,60);
INSERT INTO "member" VALUES(79,39,1,60);
INSERT INTO "member" VALUES(110,53,3,75);
INSERT INTO "member" VALUES(110,54,3,75);
INSERT INTO "member" VALUES(110,55,3,75);
INSERT INTO "member" VALUES(111,53,4,75);
INSERT INTO "member" VALUES(111,54,4,75);
INSERT INTO "member" VALUES(111,55,4,75);
CREATE TABLE merged (
    title TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name
) WITHOUT ROWID;
INSERT INTO "merged" VALUES('Samuel Clemens','Samuel Clemens',35);
CREATE TABLE name (
    id INTEGER PRIMARY KEY,
    doubles TEXT NOT NULL,
    words TEXT NOT NULL,
    letters TEXT NOT NULL,
    alphagram TEXT NOT NULL,
    first_letters TEXT,
    last_letters TEXT,
    alias_of INTEGER REFERENCES name ON DELETE CASCADE,  -- the thing that this row is another spelling of
    fame INTEGER GENERATED ALWAYS AS (
        coalesce(
            import_fame,
            nullif(max(ifnull(lexicon_fame, -1), ifnull(wiki_fame, -1), ifnull(pack_fame, -1)), -1),
            40
        )
    ) STORED,
    lexicon_fame INTEGER,
    import_fame INTEGER,
    wiki_fame INTEGER,
    pack_fame INTEGER,
    certainty INTEGER NOT NULL,     -- how sure first and last are: see db.store.names.Certainty
    identity TEXT NOT NULL UNIQUE,  -- the article's title, or else the name itself
    name TEXT NOT NULL,
    first TEXT,
    last TEXT,
    article TEXT,
    description TEXT,
    imported_alias INTEGER          -- only such an alias stands for an imported member
);
INSERT INTO "name" VALUES(1,'','james joyce','jamesjoyce','aceejjmosy','james','joyce',NULL,NULL,NULL,28,NULL,1,'James Joyce','James Joyce','James','Joyce','James Joyce',NULL,NULL);
INSERT INTO "name" VALUES(2,'','jonathan swift','jonathanswift','aafhijnnosttw','jonathan','swift',NULL,NULL,NULL,28,NULL,1,'Jonathan Swift','Jonathan Swift','Jonathan','Swift','Jonathan Swift',NULL,NULL);
INSERT INTO "name" VALUES(3,'','oscar wilde','oscarwilde','acdeilorsw','oscar','wilde',NULL,NULL,NULL,28,NULL,1,'Oscar Wilde','Oscar Wilde','Oscar','Wilde','Oscar Wilde',NULL,NULL);
INSERT INTO "name" VALUES(4,'nlof','annabella woodruff','annabellawoodruff','aaabdeffllnnooruw','annabella','woodruff',NULL,NULL,NULL,35,NULL,3,'Annabella Woodruff','Annabella Woodruff','Annabella','Woodruff','Annabella Woodruff','Veldorian engineer (born 1961)',NULL);
INSERT INTO "name" VALUES(5,'bb','bobby bboldb tables','bobbybboldbtables','abbbbbbbdelloosty','bobby','tables',NULL,NULL,NULL,30,NULL,1,'Bobby <b>Bold</b> Tables','Bobby <b>Bold</b> Tables','Bobby','Tables',NULL,NULL,NULL);
INSERT INTO "name" VALUES(6,'','diego velazquez','diegovelazquez','adeeegiloquvzz','diego','velazquez',NULL,NULL,NULL,28,NULL,1,'Diego Velázquez','Diego Velázquez','Diego','Velázquez','Diego Velázquez',NULL,NULL);
INSERT INTO "name" VALUES(7,'','francisco goya','franciscogoya','aaccfginoorsy','francisco','goya',NULL,NULL,NULL,28,NULL,1,'Francisco Goya','Francisco Goya','Francisco','Goya','Francisco Goya',NULL,NULL);
INSERT INTO "name" VALUES(8,'nl','marisol quenneville','marisolquenneville','aeeeiilllmnnoqrsuv','marisol','quenneville',NULL,NULL,NULL,30,NULL,1,'Marisol Quenneville','Marisol Quenneville','Marisol','Quenneville',NULL,NULL,NULL);
INSERT INTO "name" VALUES(9,'l','osric penhallow','osricpenhallow','acehillnooprsw','osric','penhallow',NULL,NULL,NULL,30,NULL,1,'Osric Penhallow','Osric Penhallow','Osric','Penhallow',NULL,NULL,NULL);
INSERT INTO "name" VALUES(10,'s','pablo picasso','pablopicasso','aabcilooppss','pablo','picasso',NULL,NULL,NULL,28,NULL,1,'Pablo Picasso','Pablo Picasso','Pablo','Picasso','Pablo Picasso',NULL,NULL);
INSERT INTO "name" VALUES(11,'','ada lovelace','adalovelace','aaacdeellov','ada','lovelace',NULL,NULL,NULL,28,NULL,1,'Ada Lovelace','Ada Lovelace','Ada','Lovelace','Ada Lovelace',NULL,NULL);
INSERT INTO "name" VALUES(12,'','ankle','ankle','aekln','ankle','ankle',NULL,NULL,NULL,73,NULL,0,'Ankle','Ankle','Ankle','Ankle','Ankle','Joint between the foot and the leg',NULL);
INSERT INTO "name" VALUES(13,'','arm','arm','amr','arm','arm',NULL,NULL,NULL,72,NULL,0,'Arm','Arm','Arm','Arm','Arm','Upper limb of the body',NULL);
INSERT INTO "name" VALUES(14,'l','arthur miller','arthurmiller','aehillmrrrtu','arthur','miller',NULL,NULL,NULL,28,NULL,1,'Arthur Miller','Arthur Miller','Arthur','Miller','Arthur Miller',NULL,NULL);
INSERT INTO "name" VALUES(15,'','charles darwin','charlesdarwin','aacdehilnrrsw','charles','darwin',NULL,NULL,NULL,28,NULL,1,'Charles Darwin','Charles Darwin','Charles','Darwin','Charles Darwin',NULL,NULL);
INSERT INTO "name" VALUES(16,'','charles dickens','charlesdickens','accdeehiklnrss','charles','dickens',NULL,NULL,NULL,28,NULL,1,'Charles Dickens','Charles Dickens','Charles','Dickens','Charles Dickens',NULL,NULL);
INSERT INTO "name" VALUES(17,'t','charlotte bronte','charlottebronte','abceehlnoorrttt','charlotte','bronte',NULL,NULL,NULL,28,NULL,1,'Charlotte Brontë','Charlotte Brontë','Charlotte','Brontë','Charlotte Brontë',NULL,NULL);
INSERT INTO "name" VALUES(18,'','chin','chin','chin','chin','chin',NULL,NULL,NULL,28,NULL,0,'Chin','Chin','Chin','Chin','Chin',NULL,NULL);
INSERT INTO "name" VALUES(19,'','ear','ear','aer','ear','ear',NULL,NULL,NULL,28,NULL,0,'Ear','Ear','Ear','Ear','Ear',NULL,NULL);
INSERT INTO "name" VALUES(20,'','edith wharton','edithwharton','adehhinorttw','edith','wharton',NULL,NULL,NULL,28,NULL,1,'Edith Wharton','Edith Wharton','Edith','Wharton','Edith Wharton',NULL,NULL);
INSERT INTO "name" VALUES(21,'','elbow','elbow','below','elbow','elbow',NULL,NULL,NULL,28,NULL,0,'Elbow','Elbow','Elbow','Elbow','Elbow',NULL,NULL);
INSERT INTO "name" VALUES(22,'l','eugene oneill','eugeneoneill','eeeegillnnou','eugene','oneill',NULL,NULL,NULL,28,NULL,1,'Eugene O''Neill','Eugene O''Neill','Eugene','O''Neill','Eugene O''Neill',NULL,NULL);
INSERT INTO "name" VALUES(23,'','eye','eye','eey','eye','eye',NULL,NULL,NULL,28,NULL,0,'Eye','Eye','Eye','Eye','Eye',NULL,NULL);
INSERT INTO "name" VALUES(24,'','gum','gum','gmu','gum','gum',NULL,NULL,NULL,65,NULL,0,'Gum','Gum','Gum','Gum','Gum','Soft tissue around the teeth',NULL);
INSERT INTO "name" VALUES(25,'','heart','heart','aehrt','heart','heart',NULL,NULL,NULL,28,NULL,0,'Heart','Heart','Heart','Heart','Heart',NULL,NULL);
INSERT INTO "name" VALUES(26,'l','herman melville','hermanmelville','aeeehilllmmnrv','herman','melville',NULL,NULL,NULL,28,NULL,1,'Herman Melville','Herman Melville','Herman','Melville','Herman Melville',NULL,NULL);
INSERT INTO "name" VALUES(27,'','ireland','ireland','adeilnr','ireland','ireland',NULL,NULL,NULL,28,NULL,0,'Ireland','Ireland','Ireland','Ireland','Ireland',NULL,NULL);
INSERT INTO "name" VALUES(28,'a','isaac newton','isaacnewton','aaceinnostw','isaac','newton',NULL,NULL,NULL,28,NULL,1,'Isaac Newton','Isaac Newton','Isaac','Newton','Isaac Newton',NULL,NULL);
INSERT INTO "name" VALUES(29,'','jane austen','janeausten','aaeejnnstu','jane','austen',NULL,NULL,NULL,28,NULL,1,'Jane Austen','Jane Austen','Jane','Austen','Jane Austen',NULL,NULL);
INSERT INTO "name" VALUES(30,'e','knee','knee','eekn','knee','knee',NULL,NULL,NULL,28,NULL,0,'Knee','Knee','Knee','Knee','Knee',NULL,NULL);
INSERT INTO "name" VALUES(31,'','lip','lip','ilp','lip','lip',NULL,NULL,NULL,28,NULL,0,'Lip','Lip','Lip','Lip','Lip',NULL,NULL);
INSERT INTO "name" VALUES(32,'','liver','liver','eilrv','liver','liver',NULL,NULL,NULL,86,NULL,0,'Liver','Liver','Liver','Liver','Liver','Organ of the body',NULL);
INSERT INTO "name" VALUES(33,'rr','lorraine hansberry','lorrainehansberry','aabeehilnnorrrrsy','lorraine','hansberry',NULL,NULL,NULL,28,NULL,1,'Lorraine Hansberry','Lorraine Hansberry','Lorraine','Hansberry','Lorraine Hansberry',NULL,NULL);
INSERT INTO "name" VALUES(34,'','lung','lung','glnu','lung','lung',NULL,NULL,NULL,28,NULL,0,'Lung','Lung','Lung','Lung','Lung',NULL,NULL);
INSERT INTO "name" VALUES(35,'','mark twain','marktwain','aaikmnrtw','mark','twain',NULL,NULL,NULL,91,NULL,3,'Mark Twain','Mark Twain','Mark','Twain','Mark Twain','American author and humorist (1835–1910)',NULL);
INSERT INTO "name" VALUES(36,'','mexico','mexico','ceimox','mexico','mexico',NULL,NULL,NULL,28,NULL,0,'Mexico','Mexico','Mexico','Mexico','Mexico',NULL,NULL);
INSERT INTO "name" VALUES(37,'','rib','rib','bir','rib','rib',NULL,NULL,NULL,28,NULL,0,'Rib','Rib','Rib','Rib','Rib',NULL,NULL);
INSERT INTO "name" VALUES(39,'','shin','shin','hins','shin','shin',NULL,NULL,NULL,28,NULL,0,'Shin','Shin','Shin','Shin','Shin',NULL,NULL);
INSERT INTO "name" VALUES(40,'','spain','spain','ainps','spain','spain',NULL,NULL,NULL,28,NULL,0,'Spain','Spain','Spain','Spain','Spain',NULL,NULL);
INSERT INTO "name" VALUES(41,'','stephen crane','stephencrane','aceeehnnprst','stephen','crane',NULL,NULL,NULL,79,NULL,3,'Stephen Crane','Stephen Crane','Stephen','Crane','Stephen Crane','American novelist and poet (1871–1900)',NULL);
INSERT INTO "name" VALUES(42,'nsel','tennessee williams','tennesseewilliams','aeeeeiillmnnssstw','tennessee','williams',NULL,NULL,NULL,81,NULL,3,'Tennessee Williams','Tennessee Williams','Tennessee','Williams','Tennessee Williams','American playwright (1911–1983)',NULL);
INSERT INTO "name" VALUES(43,'r','toni morrison','tonimorrison','iimnnooorrst','toni','morrison',NULL,NULL,NULL,28,NULL,1,'Toni Morrison','Toni Morrison','Toni','Morrison','Toni Morrison',NULL,NULL);
INSERT INTO "name" VALUES(44,'l','willa cather','willacather','aacehillrtw','willa','cather',NULL,NULL,NULL,28,NULL,1,'Willa Cather','Willa Cather','Willa','Cather','Willa Cather',NULL,NULL);
INSERT INTO "name" VALUES(45,'l','william shakespeare','williamshakespeare','aaaeeehiikllmprssw','william','shakespeare',NULL,NULL,NULL,93,NULL,3,'William Shakespeare','William Shakespeare','William','Shakespeare','William Shakespeare','English playwright (1564–1616)',NULL);
INSERT INTO "name" VALUES(46,'lr','bill murray','billmurray','abillmrruy','bill','murray',NULL,NULL,NULL,28,NULL,1,'Bill Murray','Bill Murray','Bill','Murray','Bill Murray',NULL,NULL);
INSERT INTO "name" VALUES(47,'','dick van dyke','dickvandyke','acddeikknvy','dick','vandyke',NULL,NULL,NULL,28,NULL,1,'Dick Van Dyke','Dick Van Dyke','Dick','Van Dyke','Dick Van Dyke',NULL,NULL);
INSERT INTO "name" VALUES(48,'','humphrey bogart','humphreybogart','abeghhmoprrtuy','humphrey','bogart',NULL,NULL,NULL,28,NULL,1,'Humphrey Bogart','Humphrey Bogart','Humphrey','Bogart','Humphrey Bogart',NULL,NULL);
INSERT INTO "name" VALUES(49,'','katharine hepburn','katharinehepburn','aabeehhiknnprrtu','katharine','hepburn',NULL,NULL,NULL,28,NULL,1,'Katharine Hepburn','Katharine Hepburn','Katharine','Hepburn','Katharine Hepburn',NULL,NULL);
INSERT INTO "name" VALUES(50,'e','meryl streep','merylstreep','eeelmprrsty','meryl','streep',NULL,NULL,99,28,NULL,1,'Meryl Streep','Meryl Streep','Meryl','Streep','Meryl Streep',NULL,NULL);
INSERT INTO "name" VALUES(51,'','samuel clemens','samuelclemens','aceeellmmnssu','samuel','clemens',35,NULL,NULL,91,NULL,1,'Mark Twain	Samuel Clemens','Samuel Clemens','Samuel','Clemens',NULL,NULL,NULL);
INSERT INTO "name" VALUES(52,'','edgar marlow','edgarmarlow','aadeglmorrw','edgar','marlow',NULL,NULL,77,NULL,NULL,1,'Edgar Marlow','Edgar Marlow','Edgar','Marlow',NULL,NULL,NULL);
INSERT INTO "name" VALUES(53,'','brie','brie','beir','brie','brie',NULL,NULL,NULL,NULL,NULL,0,'Brie','Brie','Brie','Brie',NULL,NULL,NULL);
INSERT INTO "name" VALUES(54,'','gouda','gouda','adgou','gouda','gouda',NULL,NULL,NULL,NULL,NULL,0,'Gouda','Gouda','Gouda','Gouda',NULL,NULL,NULL);
INSERT INTO "name" VALUES(55,'','red leicester','redleicester','cdeeeeilrrst','red','leicester',NULL,NULL,NULL,NULL,NULL,0,'Red Leicester','Red Leicester','Red','Leicester',NULL,NULL,NULL);
CREATE TABLE name_set (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    built_in INTEGER NOT NULL
);
INSERT INTO "name_set" VALUES(1,'word',1);
INSERT INTO "name_set" VALUES(2,'phrase',1);
INSERT INTO "name_set" VALUES(3,'noun',1);
INSERT INTO "name_set" VALUES(4,'verb',1);
INSERT INTO "name_set" VALUES(5,'adjective',1);
INSERT INTO "name_set" VALUES(6,'adverb',1);
INSERT INTO "name_set" VALUES(7,'interjection',1);
INSERT INTO "name_set" VALUES(8,'greeting',1);
INSERT INTO "name_set" VALUES(9,'abbreviation',1);
INSERT INTO "name_set" VALUES(10,'animal_sound',1);
INSERT INTO "name_set" VALUES(11,'anything',1);
INSERT INTO "name_set" VALUES(12,'person',1);
INSERT INTO "name_set" VALUES(13,'woman',1);
INSERT INTO "name_set" VALUES(14,'man',1);
INSERT INTO "name_set" VALUES(15,'actor',1);
INSERT INTO "name_set" VALUES(16,'actress',1);
INSERT INTO "name_set" VALUES(17,'singer',1);
INSERT INTO "name_set" VALUES(18,'musician',1);
INSERT INTO "name_set" VALUES(19,'writer',1);
INSERT INTO "name_set" VALUES(20,'poet',1);
INSERT INTO "name_set" VALUES(21,'comedian',1);
INSERT INTO "name_set" VALUES(22,'politician',1);
INSERT INTO "name_set" VALUES(23,'world_leader',1);
INSERT INTO "name_set" VALUES(24,'president',1);
INSERT INTO "name_set" VALUES(25,'athlete',1);
INSERT INTO "name_set" VALUES(26,'artist',1);
INSERT INTO "name_set" VALUES(27,'composer',1);
INSERT INTO "name_set" VALUES(28,'scientist',1);
INSERT INTO "name_set" VALUES(29,'director',1);
INSERT INTO "name_set" VALUES(30,'given_name',1);
INSERT INTO "name_set" VALUES(31,'male_name',1);
INSERT INTO "name_set" VALUES(32,'female_name',1);
INSERT INTO "name_set" VALUES(33,'surname',1);
INSERT INTO "name_set" VALUES(34,'nickname',1);
INSERT INTO "name_set" VALUES(35,'deity',1);
INSERT INTO "name_set" VALUES(36,'bible_name',1);
INSERT INTO "name_set" VALUES(37,'bible_book',1);
INSERT INTO "name_set" VALUES(38,'book',1);
INSERT INTO "name_set" VALUES(39,'character',1);
INSERT INTO "name_set" VALUES(40,'title_character',1);
INSERT INTO "name_set" VALUES(41,'film',1);
INSERT INTO "name_set" VALUES(42,'tv_show',1);
INSERT INTO "name_set" VALUES(43,'song',1);
INSERT INTO "name_set" VALUES(44,'musical',1);
INSERT INTO "name_set" VALUES(45,'play',1);
INSERT INTO "name_set" VALUES(46,'opera',1);
INSERT INTO "name_set" VALUES(47,'newspaper',1);
INSERT INTO "name_set" VALUES(48,'magazine',1);
INSERT INTO "name_set" VALUES(49,'band',1);
INSERT INTO "name_set" VALUES(50,'music_genre',1);
INSERT INTO "name_set" VALUES(51,'place',1);
INSERT INTO "name_set" VALUES(52,'continent',1);
INSERT INTO "name_set" VALUES(53,'country',1);
INSERT INTO "name_set" VALUES(54,'capital',1);
INSERT INTO "name_set" VALUES(55,'city',1);
INSERT INTO "name_set" VALUES(56,'us_city',1);
INSERT INTO "name_set" VALUES(57,'us_state',1);
INSERT INTO "name_set" VALUES(58,'state_capital',1);
INSERT INTO "name_set" VALUES(59,'state_code',1);
INSERT INTO "name_set" VALUES(60,'island',1);
INSERT INTO "name_set" VALUES(61,'mountain',1);
INSERT INTO "name_set" VALUES(62,'body_of_water',1);
INSERT INTO "name_set" VALUES(63,'river',1);
INSERT INTO "name_set" VALUES(64,'landmark',1);
INSERT INTO "name_set" VALUES(65,'university',1);
INSERT INTO "name_set" VALUES(66,'language',1);
INSERT INTO "name_set" VALUES(67,'demonym',1);
INSERT INTO "name_set" VALUES(68,'animal',1);
INSERT INTO "name_set" VALUES(69,'bird',1);
INSERT INTO "name_set" VALUES(70,'mammal',1);
INSERT INTO "name_set" VALUES(71,'fish',1);
INSERT INTO "name_set" VALUES(72,'plant',1);
INSERT INTO "name_set" VALUES(73,'flower',1);
INSERT INTO "name_set" VALUES(74,'tree',1);
INSERT INTO "name_set" VALUES(75,'food',1);
INSERT INTO "name_set" VALUES(76,'drink',1);
INSERT INTO "name_set" VALUES(77,'fruit',1);
INSERT INTO "name_set" VALUES(78,'vegetable',1);
INSERT INTO "name_set" VALUES(79,'body_part',1);
INSERT INTO "name_set" VALUES(80,'disease',1);
INSERT INTO "name_set" VALUES(81,'occupation',1);
INSERT INTO "name_set" VALUES(82,'household',1);
INSERT INTO "name_set" VALUES(83,'tool',1);
INSERT INTO "name_set" VALUES(84,'vehicle',1);
INSERT INTO "name_set" VALUES(85,'car',1);
INSERT INTO "name_set" VALUES(86,'car_part',1);
INSERT INTO "name_set" VALUES(87,'clothing',1);
INSERT INTO "name_set" VALUES(88,'instrument',1);
INSERT INTO "name_set" VALUES(89,'sport',1);
INSERT INTO "name_set" VALUES(90,'game',1);
INSERT INTO "name_set" VALUES(91,'toy',1);
INSERT INTO "name_set" VALUES(92,'team',1);
INSERT INTO "name_set" VALUES(93,'color',1);
INSERT INTO "name_set" VALUES(94,'element',1);
INSERT INTO "name_set" VALUES(95,'element_symbol',1);
INSERT INTO "name_set" VALUES(96,'currency',1);
INSERT INTO "name_set" VALUES(97,'unit',1);
INSERT INTO "name_set" VALUES(98,'brand',1);
INSERT INTO "name_set" VALUES(99,'restaurant',1);
INSERT INTO "name_set" VALUES(100,'company',1);
INSERT INTO "name_set" VALUES(101,'school_subject',1);
INSERT INTO "name_set" VALUES(102,'holiday',1);
INSERT INTO "name_set" VALUES(103,'number_word',1);
INSERT INTO "name_set" VALUES(104,'month',1);
INSERT INTO "name_set" VALUES(105,'weekday',1);
INSERT INTO "name_set" VALUES(106,'planet',1);
INSERT INTO "name_set" VALUES(107,'zodiac_sign',1);
INSERT INTO "name_set" VALUES(108,'letter_name',1);
INSERT INTO "name_set" VALUES(109,'greek_letter',1);
INSERT INTO "name_set" VALUES(110,'my cheeses',0);
INSERT INTO "name_set" VALUES(111,'pantry',0);
CREATE TABLE pack (
    name TEXT PRIMARY KEY,
    sha256 TEXT NOT NULL,
    content BLOB NOT NULL
);
CREATE TABLE page (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    status TEXT NOT NULL,
    depth INTEGER NOT NULL,
    in_scope INTEGER NOT NULL DEFAULT TRUE,  -- the latest crawl reaches it, and `depth` is from that crawl
    waiting INTEGER NOT NULL DEFAULT FALSE,  -- queued, or due for a refresh or another try
    fetched_at TEXT,
    error TEXT,
    redirect_to TEXT,
    extractor INTEGER,                       -- the version that read it
    last_modified TEXT,
    etag TEXT
, crawl_id INTEGER REFERENCES earlier_crawl, hub TEXT, list_title TEXT, subject TEXT NOT NULL DEFAULT '', priority INTEGER NOT NULL DEFAULT 0);
INSERT INTO "page" VALUES(1,'Lists of people by nationality','http://wiki.invalid/wiki/Lists_of_people_by_nationality','done',0,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:20 GMT',NULL,NULL,NULL,NULL,'',0);
INSERT INTO "page" VALUES(2,'Lists of Americans','http://wiki.invalid/wiki/Lists_of_Americans','done',1,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:21 GMT',NULL,NULL,'Lists of people by nationality',NULL,'',1);
INSERT INTO "page" VALUES(3,'List of English people','http://wiki.invalid/wiki/List_of_English_people','done',1,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:24 GMT',NULL,NULL,'Lists of people by nationality',NULL,'',1);
INSERT INTO "page" VALUES(4,'List of Irish people','http://wiki.invalid/wiki/List_of_Irish_people','done',1,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:22 GMT',NULL,NULL,'Lists of people by nationality',NULL,'',1);
INSERT INTO "page" VALUES(5,'List of Spaniards','http://wiki.invalid/wiki/List_of_Spaniards','redirect',1,1,0,'2026-12-29T07:38:23Z',NULL,'List of Spanish people',4,'Tue, 14 Nov 2023 22:13:23 GMT',NULL,NULL,'Lists of people by nationality',NULL,'',1);
INSERT INTO "page" VALUES(6,'List of Veldorian people','http://wiki.invalid/wiki/List_of_Veldorian_people','done',1,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:25 GMT',NULL,NULL,'Lists of people by nationality',NULL,'',1);
INSERT INTO "page" VALUES(7,'Lists of books','http://wiki.invalid/wiki/Lists_of_books','done',1,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:26 GMT',NULL,NULL,'Lists of people by nationality',NULL,'',1);
INSERT INTO "page" VALUES(8,'List of human body parts','http://wiki.invalid/wiki/List_of_human_body_parts','done',1,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:27 GMT',NULL,NULL,'Lists of people by nationality',NULL,'',1);
INSERT INTO "page" VALUES(9,'List of countries','http://wiki.invalid/wiki/List_of_countries','done',1,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:28 GMT',NULL,NULL,'Lists of people by nationality',NULL,'',1);
INSERT INTO "page" VALUES(10,'List of American actors','http://wiki.invalid/wiki/List_of_American_actors','done',2,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:29 GMT',NULL,NULL,'Lists of Americans',NULL,'',2);
INSERT INTO "page" VALUES(11,'List of American novelists','http://wiki.invalid/wiki/List_of_American_novelists','done',2,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:31 GMT',NULL,NULL,'Lists of Americans',NULL,'',2);
INSERT INTO "page" VALUES(12,'List of American playwrights','http://wiki.invalid/wiki/List_of_American_playwrights','done',2,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:30 GMT',NULL,NULL,'Lists of Americans',NULL,'',2);
INSERT INTO "page" VALUES(13,'List of American poets','http://wiki.invalid/wiki/List_of_American_poets','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Lists of Americans',NULL,'',2);
INSERT INTO "page" VALUES(14,'List of American singers','http://wiki.invalid/wiki/List_of_American_singers','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Lists of Americans',NULL,'',2);
INSERT INTO "page" VALUES(15,'List of American scientists','http://wiki.invalid/wiki/List_of_American_scientists','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Lists of Americans',NULL,'',2);
INSERT INTO "page" VALUES(16,'List of classic novels','http://wiki.invalid/wiki/List_of_classic_novels','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Lists of books',NULL,'',2);
INSERT INTO "page" VALUES(17,'List of Veldorian novels','http://wiki.invalid/wiki/List_of_Veldorian_novels','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Lists of books',NULL,'',2);
INSERT INTO "page" VALUES(18,'List of Veldorian writers','http://wiki.invalid/wiki/List_of_Veldorian_writers','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'List of Veldorian people',NULL,'',2);
INSERT INTO "page" VALUES(19,'List of Veldorian astronauts','http://wiki.invalid/wiki/List_of_Veldorian_astronauts','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'List of Veldorian people',NULL,'',2);
INSERT INTO "page" VALUES(20,'List of Spanish people','http://wiki.invalid/wiki/List_of_Spanish_people','done',1,1,0,'2026-12-29T07:38:23Z',NULL,NULL,4,'Tue, 14 Nov 2023 22:13:23 GMT',NULL,NULL,'Lists of people by nationality',NULL,'',1);
INSERT INTO "page" VALUES(21,'List of Spanish writers','http://wiki.invalid/wiki/List_of_Spanish_writers','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'List of Spanish people',NULL,'',2);
CREATE TABLE page_links (
    page_id INTEGER PRIMARY KEY REFERENCES page,
    links TEXT NOT NULL  -- JSON: for each title, whether the page's body links to it
);
INSERT INTO "page_links" VALUES(1,'{"Lists of Americans": true, "List of English people": true, "List of Irish people": true, "List of Spaniards": true, "List of Veldorian people": true, "Lists of books": false, "List of human body parts": false, "List of countries": false}');
INSERT INTO "page_links" VALUES(2,'{"List of American actors": true, "List of American novelists": true, "List of American playwrights": true, "List of American poets": true, "List of American singers": true, "List of American scientists": true, "Lists of people by nationality": false, "List of lighthouses": false}');
INSERT INTO "page_links" VALUES(6,'{"List of Veldorian writers": true, "List of Veldorian astronauts": true}');
INSERT INTO "page_links" VALUES(7,'{"List of classic novels": true, "List of Veldorian novels": true}');
INSERT INTO "page_links" VALUES(11,'{"List of American poets": false}');
INSERT INTO "page_links" VALUES(20,'{"List of Spanish writers": true}');
CREATE TABLE pronunciation (
    letters TEXT NOT NULL,
    phones TEXT NOT NULL,  -- ARPAbet with stress digits, spaced
    sound TEXT NOT NULL,   -- one character a phone: see db.sounds
    PRIMARY KEY (letters, phones)
) WITHOUT ROWID;
CREATE TABLE rating (
    name_id INTEGER NOT NULL REFERENCES name ON DELETE CASCADE,
    source_id INTEGER NOT NULL,
    fame INTEGER,
    description TEXT,
    unspaced INTEGER NOT NULL,  -- no list gave the name's word breaks
    PRIMARY KEY (name_id, source_id)
) WITHOUT ROWID;
CREATE TABLE reading (
    letters TEXT NOT NULL,
    synset INTEGER NOT NULL,
    weight REAL NOT NULL,  -- 1 for the spelling's commonest sense, and less for rarer ones
    PRIMARY KEY (letters, weight DESC, synset)
) WITHOUT ROWID;
CREATE TABLE respelled (name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE);
CREATE TABLE sense (
    synset INTEGER NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name,
    typical INTEGER NOT NULL,
    PRIMARY KEY (synset, name_id)
) WITHOUT ROWID;
CREATE TABLE set_size (
    set_id INTEGER PRIMARY KEY REFERENCES name_set ON DELETE CASCADE,
    size INTEGER NOT NULL,
    wikipedia INTEGER NOT NULL,
    lexicon INTEGER NOT NULL,
    import INTEGER NOT NULL
);
INSERT INTO "set_size" VALUES(1,0,0,0,0);
INSERT INTO "set_size" VALUES(2,0,0,0,0);
INSERT INTO "set_size" VALUES(3,0,0,0,0);
INSERT INTO "set_size" VALUES(4,0,0,0,0);
INSERT INTO "set_size" VALUES(5,0,0,0,0);
INSERT INTO "set_size" VALUES(6,0,0,0,0);
INSERT INTO "set_size" VALUES(7,0,0,0,0);
INSERT INTO "set_size" VALUES(8,0,0,0,0);
INSERT INTO "set_size" VALUES(9,0,0,0,0);
INSERT INTO "set_size" VALUES(10,0,0,0,0);
INSERT INTO "set_size" VALUES(11,53,49,0,5);
INSERT INTO "set_size" VALUES(12,33,32,0,2);
INSERT INTO "set_size" VALUES(13,9,9,0,0);
INSERT INTO "set_size" VALUES(14,18,18,0,0);
INSERT INTO "set_size" VALUES(15,6,5,0,2);
INSERT INTO "set_size" VALUES(16,2,2,0,0);
INSERT INTO "set_size" VALUES(17,0,0,0,0);
INSERT INTO "set_size" VALUES(18,0,0,0,0);
INSERT INTO "set_size" VALUES(19,17,17,0,0);
INSERT INTO "set_size" VALUES(20,1,1,0,0);
INSERT INTO "set_size" VALUES(21,0,0,0,0);
INSERT INTO "set_size" VALUES(22,0,0,0,0);
INSERT INTO "set_size" VALUES(23,0,0,0,0);
INSERT INTO "set_size" VALUES(24,0,0,0,0);
INSERT INTO "set_size" VALUES(25,0,0,0,0);
INSERT INTO "set_size" VALUES(26,3,3,0,0);
INSERT INTO "set_size" VALUES(27,0,0,0,0);
INSERT INTO "set_size" VALUES(28,3,3,0,0);
INSERT INTO "set_size" VALUES(29,0,0,0,0);
INSERT INTO "set_size" VALUES(30,0,0,0,0);
INSERT INTO "set_size" VALUES(31,0,0,0,0);
INSERT INTO "set_size" VALUES(32,0,0,0,0);
INSERT INTO "set_size" VALUES(33,0,0,0,0);
INSERT INTO "set_size" VALUES(34,0,0,0,0);
INSERT INTO "set_size" VALUES(35,0,0,0,0);
INSERT INTO "set_size" VALUES(36,0,0,0,0);
INSERT INTO "set_size" VALUES(37,0,0,0,0);
INSERT INTO "set_size" VALUES(38,0,0,0,0);
INSERT INTO "set_size" VALUES(39,0,0,0,0);
INSERT INTO "set_size" VALUES(40,0,0,0,0);
INSERT INTO "set_size" VALUES(41,0,0,0,0);
INSERT INTO "set_size" VALUES(42,0,0,0,0);
INSERT INTO "set_size" VALUES(43,0,0,0,0);
INSERT INTO "set_size" VALUES(44,0,0,0,0);
INSERT INTO "set_size" VALUES(45,0,0,0,0);
INSERT INTO "set_size" VALUES(46,0,0,0,0);
INSERT INTO "set_size" VALUES(47,0,0,0,0);
INSERT INTO "set_size" VALUES(48,0,0,0,0);
INSERT INTO "set_size" VALUES(49,0,0,0,0);
INSERT INTO "set_size" VALUES(50,0,0,0,0);
INSERT INTO "set_size" VALUES(51,3,3,0,0);
INSERT INTO "set_size" VALUES(52,0,0,0,0);
INSERT INTO "set_size" VALUES(53,3,3,0,0);
INSERT INTO "set_size" VALUES(54,0,0,0,0);
INSERT INTO "set_size" VALUES(55,0,0,0,0);
INSERT INTO "set_size" VALUES(56,0,0,0,0);
INSERT INTO "set_size" VALUES(57,0,0,0,0);
INSERT INTO "set_size" VALUES(58,0,0,0,0);
INSERT INTO "set_size" VALUES(59,0,0,0,0);
INSERT INTO "set_size" VALUES(60,0,0,0,0);
INSERT INTO "set_size" VALUES(61,0,0,0,0);
INSERT INTO "set_size" VALUES(62,0,0,0,0);
INSERT INTO "set_size" VALUES(63,0,0,0,0);
INSERT INTO "set_size" VALUES(64,0,0,0,0);
INSERT INTO "set_size" VALUES(65,0,0,0,0);
INSERT INTO "set_size" VALUES(66,0,0,0,0);
INSERT INTO "set_size" VALUES(67,0,0,0,0);
INSERT INTO "set_size" VALUES(68,0,0,0,0);
INSERT INTO "set_size" VALUES(69,0,0,0,0);
INSERT INTO "set_size" VALUES(70,0,0,0,0);
INSERT INTO "set_size" VALUES(71,0,0,0,0);
INSERT INTO "set_size" VALUES(72,0,0,0,0);
INSERT INTO "set_size" VALUES(73,0,0,0,0);
INSERT INTO "set_size" VALUES(74,0,0,0,0);
INSERT INTO "set_size" VALUES(75,0,0,0,0);
INSERT INTO "set_size" VALUES(76,0,0,0,0);
INSERT INTO "set_size" VALUES(77,0,0,0,0);
INSERT INTO "set_size" VALUES(78,0,0,0,0);
INSERT INTO "set_size" VALUES(79,14,14,0,0);
INSERT INTO "set_size" VALUES(80,0,0,0,0);
INSERT INTO "set_size" VALUES(81,0,0,0,0);
INSERT INTO "set_size" VALUES(82,0,0,0,0);
INSERT INTO "set_size" VALUES(83,0,0,0,0);
INSERT INTO "set_size" VALUES(84,0,0,0,0);
INSERT INTO "set_size" VALUES(85,0,0,0,0);
INSERT INTO "set_size" VALUES(86,0,0,0,0);
INSERT INTO "set_size" VALUES(87,0,0,0,0);
INSERT INTO "set_size" VALUES(88,0,0,0,0);
INSERT INTO "set_size" VALUES(89,0,0,0,0);
INSERT INTO "set_size" VALUES(90,0,0,0,0);
INSERT INTO "set_size" VALUES(91,0,0,0,0);
INSERT INTO "set_size" VALUES(92,0,0,0,0);
INSERT INTO "set_size" VALUES(93,0,0,0,0);
INSERT INTO "set_size" VALUES(94,0,0,0,0);
INSERT INTO "set_size" VALUES(95,0,0,0,0);
INSERT INTO "set_size" VALUES(96,0,0,0,0);
INSERT INTO "set_size" VALUES(97,0,0,0,0);
INSERT INTO "set_size" VALUES(98,0,0,0,0);
INSERT INTO "set_size" VALUES(99,0,0,0,0);
INSERT INTO "set_size" VALUES(100,0,0,0,0);
INSERT INTO "set_size" VALUES(101,0,0,0,0);
INSERT INTO "set_size" VALUES(102,0,0,0,0);
INSERT INTO "set_size" VALUES(103,0,0,0,0);
INSERT INTO "set_size" VALUES(104,0,0,0,0);
INSERT INTO "set_size" VALUES(105,0,0,0,0);
INSERT INTO "set_size" VALUES(106,0,0,0,0);
INSERT INTO "set_size" VALUES(107,0,0,0,0);
INSERT INTO "set_size" VALUES(108,0,0,0,0);
INSERT INTO "set_size" VALUES(109,0,0,0,0);
INSERT INTO "set_size" VALUES(110,3,0,0,3);
INSERT INTO "set_size" VALUES(111,3,0,0,3);
CREATE TABLE setting (
    key TEXT PRIMARY KEY,
    value
) WITHOUT ROWID;
INSERT INTO "setting" VALUES('crawl','{"site": "http://wiki.invalid", "contact": "ops@example.org", "scope": {"starts": ["Lists of people by nationality"], "sets": [], "depth": 3, "include": "", "exclude": "", "all_links": false, "all": false}, "concurrency": 4, "rate": Infinity}');
INSERT INTO "setting" VALUES('crawl_finished','');
INSERT INTO "setting" VALUES('crawl_names','49');
INSERT INTO "setting" VALUES('crawl_set_sizes','{"writer": 17, "person": 32, "man": 18, "anything": 49, "artist": 3, "woman": 9, "body_part": 14, "place": 3, "country": 3, "scientist": 3, "actor": 5, "actress": 2, "poet": 1}');
INSERT INTO "setting" VALUES('crawl_set_sizes_before','{}');
CREATE TABLE source (
    id INTEGER PRIMARY KEY,
    origin TEXT NOT NULL CHECK (origin IN ('wikipedia', 'lexicon', 'import')),
    label TEXT NOT NULL,
    imported_into INTEGER REFERENCES name_set,  -- set for a file
    book_id INTEGER                             -- set for a book's title
, pack INTEGER NOT NULL DEFAULT FALSE);
INSERT INTO "source" VALUES(1,'wikipedia','Wikipedia',NULL,NULL,0);
INSERT INTO "source" VALUES(2,'import','cast.csv',15,NULL,0);
INSERT INTO "source" VALUES(3,'import','cheeses.txt',110,NULL,0);
INSERT INTO "source" VALUES(4,'import','cheeses.txt',111,NULL,0);
CREATE VIEW names AS
SELECT id AS name_id, name, letters, first, last, fame, description, article
FROM name
WHERE alias_of IS NULL;
CREATE VIEW members AS
SELECT DISTINCT name_set.name AS set_name, member.name_id, name.name, source.origin
FROM member
JOIN name_set ON name_set.id = member.set_id
JOIN name ON name.id = member.name_id
JOIN source ON source.id = member.source_id;
CREATE VIEW pages AS
SELECT title, url, status, depth, fetched_at, error
FROM page;
CREATE VIEW entries AS
SELECT entry.name_id, entry.shown AS name, entry.article, page.title AS list, entry.section
FROM entry
JOIN page ON page.id = entry.page_id;
CREATE INDEX name_letters ON name (id >> 18, letters);
CREATE INDEX name_alphagram ON name (id >> 18, alphagram);
CREATE INDEX name_first ON name (id >> 18, first_letters);
CREATE INDEX name_last ON name (id >> 18, last_letters);
CREATE INDEX name_doubles ON name (length(doubles)) WHERE length(doubles) >= 2;
CREATE INDEX name_alias ON name (alias_of) WHERE alias_of IS NOT NULL;
CREATE INDEX member_name ON member (name_id);
CREATE INDEX entry_name ON entry (name_id);
CREATE INDEX merged_name ON merged (name_id);
CREATE INDEX sense_name ON sense (name_id);
CREATE INDEX source_book ON source (book_id) WHERE book_id IS NOT NULL;
CREATE TRIGGER name_deleted AFTER DELETE ON name
WHEN EXISTS (SELECT 1 FROM member WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM entry WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM merged WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM imported_fame WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM sense WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM source WHERE book_id = old.id)
BEGIN
    DELETE FROM member WHERE name_id = old.id;
    DELETE FROM entry WHERE name_id = old.id;
    DELETE FROM merged WHERE name_id = old.id;
    DELETE FROM imported_fame WHERE name_id = old.id;
    DELETE FROM sense WHERE name_id = old.id;
    UPDATE source SET book_id = 0 WHERE book_id = old.id;  -- for db.lexicon.characters to withdraw
END;
CREATE INDEX fact_value ON fact (key, value);
CREATE VIEW facts (name_id, name, key, value, origin) AS
SELECT DISTINCT fact.name_id, name.name, fact.key, fact.value, source.origin
FROM fact
JOIN name ON name.id = fact.name_id
JOIN source ON source.id = fact.source_id
UNION ALL
SELECT DISTINCT entry.name_id, name.name, CAST(field.key AS TEXT) COLLATE NOCASE, CAST(item.value AS TEXT),
                CAST('wikipedia' AS TEXT)
FROM entry
JOIN json_each(entry.facts) AS field
JOIN json_each(field.value) AS item
JOIN name ON name.id = entry.name_id
WHERE entry.facts IS NOT NULL AND NOT EXISTS (  -- The article's description may say the same.
    SELECT 1 FROM fact
    WHERE fact.name_id = entry.name_id AND fact.key = field.key AND fact.value = item.value AND source_id = 1
);
CREATE TRIGGER source_deleted AFTER DELETE ON source WHEN old.book_id IS NULL
BEGIN
    DELETE FROM member WHERE source_id = old.id;
    DELETE FROM fact WHERE source_id = old.id;
    DELETE FROM imported_fame WHERE source_id = old.id;
END;
CREATE TRIGGER anagrams_after_deleting AFTER DELETE ON name
BEGIN
    UPDATE anagrams_known SET through = (SELECT ifnull(max(id), 0) FROM name)
    WHERE through > (SELECT ifnull(max(id), 0) FROM name);
END;
CREATE TRIGGER size_after_inserting AFTER INSERT ON member
BEGIN
    DELETE FROM set_size WHERE set_id = new.set_id;
END;
CREATE TRIGGER size_after_deleting AFTER DELETE ON member
BEGIN
    DELETE FROM set_size WHERE set_id = old.set_id;
END;
CREATE TRIGGER size_after_updating AFTER UPDATE OF set_id, name_id, source_id ON member
BEGIN
    DELETE FROM set_size WHERE set_id IN (old.set_id, new.set_id);
END;
CREATE INDEX name_famous ON name (fame, length(letters)) WHERE fame >= 50;
CREATE INDEX page_queue ON page (subject, priority) WHERE waiting;
CREATE INDEX page_visited ON page (subject, priority) WHERE NOT waiting;
CREATE INDEX keyword_spellings ON keyword (keyword);
CREATE INDEX name_described ON name (name <> lower(name), fame, description) WHERE description IS NOT NULL;
CREATE INDEX member_exemplar ON member (set_id, typical) WHERE typical > 75;
CREATE TRIGGER anagrams_after_respelling AFTER UPDATE OF letters, alphagram ON name
WHEN (new.letters, new.alphagram) != (old.letters, old.alphagram)
BEGIN
    INSERT INTO respelled SELECT new.id WHERE new.id NOT IN (SELECT name_id FROM respelled);
END;
COMMIT;
