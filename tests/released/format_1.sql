-- A database as format 1 was released: a half-finished crawl of the practice wiki, an import, and two sets of
-- the user's own. Never edit it.
PRAGMA journal_mode = WAL;
PRAGMA application_id = 1280330841;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE article (
    name_id INTEGER PRIMARY KEY REFERENCES name,
    asked_at TEXT NOT NULL,
    length INTEGER,
    languages INTEGER,
    description TEXT,
    sort_key TEXT,
    redirect_to TEXT
);
INSERT INTO "article" VALUES(1,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(2,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(3,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(4,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(5,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(6,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(7,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(8,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(9,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(10,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(11,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(12,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(13,'2026-12-26T09:11:12Z',70000,90,'American playwright (1911–1983)','Williams, Tennessee',NULL);
INSERT INTO "article" VALUES(14,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(15,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(16,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(17,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(18,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(19,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(20,'2026-12-26T09:11:12Z',40000,30,'American poet (1899–1932)','Crane, Hart',NULL);
INSERT INTO "article" VALUES(21,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(22,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(23,'2026-12-26T09:11:12Z',170000,160,'American author and humorist (1835–1910)','Twain, Mark',NULL);
INSERT INTO "article" VALUES(24,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(25,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(26,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(27,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(29,'2026-12-26T09:11:12Z',90000,50,'American novelist and poet (1871–1900)','Crane, Stephen',NULL);
INSERT INTO "article" VALUES(30,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(31,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
INSERT INTO "article" VALUES(32,'2026-12-26T09:11:12Z',3000,0,NULL,NULL,NULL);
CREATE TABLE entry (
    page_id INTEGER NOT NULL REFERENCES page,
    position INTEGER NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name,
    shown TEXT NOT NULL,
    article TEXT,
    section TEXT NOT NULL,
    sets TEXT NOT NULL,
    alias TEXT,
    PRIMARY KEY (page_id, position)
) WITHOUT ROWID;
INSERT INTO "entry" VALUES(2,0,9,'Humphrey Bogart','Humphrey Bogart','Actors','actor anything person',NULL);
INSERT INTO "entry" VALUES(2,1,10,'Katharine Hepburn','Katharine Hepburn','Actors','actor anything person',NULL);
INSERT INTO "entry" VALUES(2,2,7,'Dick Van Dyke','Dick Van Dyke','Actors','actor anything person',NULL);
INSERT INTO "entry" VALUES(2,3,12,'Meryl Streep','Meryl Streep','Actors','actor anything person',NULL);
INSERT INTO "entry" VALUES(2,4,6,'Bill Murray','Bill Murray','Actors','actor anything person',NULL);
INSERT INTO "entry" VALUES(3,0,32,'Willa Cather','Willa Cather','A to L','anything person writer',NULL);
INSERT INTO "entry" VALUES(3,1,23,'Samuel Clemens','Samuel Clemens','A to L','anything person writer',NULL);
INSERT INTO "entry" VALUES(3,2,29,'Stephen Crane','Stephen Crane','A to L','anything person writer',NULL);
INSERT INTO "entry" VALUES(3,3,21,'Herman Melville','Herman Melville','M to Z','anything person writer',NULL);
INSERT INTO "entry" VALUES(3,4,30,'Toni Morrison','Toni Morrison','M to Z','anything person writer',NULL);
INSERT INTO "entry" VALUES(3,5,23,'Mark Twain','Mark Twain','M to Z','anything person writer',NULL);
INSERT INTO "entry" VALUES(3,6,16,'Edith Wharton','Edith Wharton','M to Z','anything person writer',NULL);
INSERT INTO "entry" VALUES(4,0,11,'Lorraine Hansberry','Lorraine Hansberry','Playwrights','anything person writer',NULL);
INSERT INTO "entry" VALUES(4,1,5,'Arthur Miller','Arthur Miller','Playwrights','anything person writer',NULL);
INSERT INTO "entry" VALUES(4,2,8,'Eugene O''Neill','Eugene O''Neill','Playwrights','anything person writer',NULL);
INSERT INTO "entry" VALUES(4,3,13,'Tennessee Williams','Tennessee Williams','Playwrights','anything person writer',NULL);
INSERT INTO "entry" VALUES(5,0,17,'Emily Dickinson','Emily Dickinson','Nineteenth','anything person poet writer',NULL);
INSERT INTO "entry" VALUES(5,1,15,'Edgar Allan Poe','Edgar Allan Poe','Nineteenth','anything person poet writer',NULL);
INSERT INTO "entry" VALUES(5,2,31,'Walt Whitman','Walt Whitman','Nineteenth','anything person poet writer',NULL);
INSERT INTO "entry" VALUES(5,3,29,'Stephen Crane','Stephen Crane','Nineteenth','anything person poet writer',NULL);
INSERT INTO "entry" VALUES(5,4,20,'Hart Crane','Hart Crane','Twentieth','anything person poet writer',NULL);
INSERT INTO "entry" VALUES(5,5,27,'Robert Frost','Robert Frost','Twentieth','anything person poet writer',NULL);
INSERT INTO "entry" VALUES(5,6,22,'Langston Hughes','Langston Hughes','Twentieth','anything person poet writer',NULL);
INSERT INTO "entry" VALUES(6,0,4,'Ella Fitzgerald','Ella Fitzgerald','Singers','anything musician person singer',NULL);
INSERT INTO "entry" VALUES(6,1,1,'Aretha Franklin','Aretha Franklin','Singers','anything musician person singer',NULL);
INSERT INTO "entry" VALUES(6,2,2,'Billie Holiday','Billie Holiday','Singers','anything musician person singer',NULL);
INSERT INTO "entry" VALUES(6,3,3,'Dolly Parton','Dolly Parton','Singers','anything musician person singer',NULL);
INSERT INTO "entry" VALUES(7,0,25,'Rachel Carson','Rachel Carson','Scientists','anything person scientist',NULL);
INSERT INTO "entry" VALUES(7,1,26,'Richard Feynman','Richard Feynman','Scientists','anything person scientist',NULL);
INSERT INTO "entry" VALUES(7,2,19,'Grace Hopper','Grace Hopper','Scientists','anything person scientist',NULL);
INSERT INTO "entry" VALUES(7,3,14,'Barbara McClintock','Barbara McClintock','Scientists','anything person scientist',NULL);
INSERT INTO "entry" VALUES(9,0,18,'Gannet Rock Light','Gannet Rock Light','Lighthouses','anything landmark',NULL);
INSERT INTO "entry" VALUES(9,1,24,'Old Harbour Light','Old Harbour Light','Lighthouses','anything landmark',NULL);
INSERT INTO "entry" VALUES(10,0,35,'Charles Darwin','Charles Darwin','Scientists','anything person scientist',NULL);
INSERT INTO "entry" VALUES(10,1,34,'Ada Lovelace','Ada Lovelace','Scientists','anything person scientist',NULL);
INSERT INTO "entry" VALUES(10,2,38,'Isaac Newton','Isaac Newton','Scientists','anything person scientist',NULL);
INSERT INTO "entry" VALUES(10,3,39,'Jane Austen','Jane Austen','Writers','anything person writer',NULL);
INSERT INTO "entry" VALUES(10,4,37,'Charlotte Brontë','Charlotte Brontë','Writers','anything person writer',NULL);
INSERT INTO "entry" VALUES(10,5,36,'Charles Dickens','Charles Dickens','Writers','anything person writer',NULL);
INSERT INTO "entry" VALUES(10,6,40,'William Shakespeare','William Shakespeare','Writers','anything person writer',NULL);
INSERT INTO "entry" VALUES(11,0,45,'James Joyce','James Joyce','Writers','anything person writer',NULL);
INSERT INTO "entry" VALUES(11,1,46,'Jonathan Swift','Jonathan Swift','Writers','anything person writer',NULL);
INSERT INTO "entry" VALUES(11,2,48,'Oscar Wilde','Oscar Wilde','Writers','anything person writer',NULL);
INSERT INTO "entry" VALUES(13,0,41,'Annabella Woodruff','Annabella Woodruff','People','anything person',NULL);
INSERT INTO "entry" VALUES(13,1,49,'Osric Penhallow',NULL,'People','anything person',NULL);
INSERT INTO "entry" VALUES(13,2,47,'Marisol Quenneville',NULL,'People','anything person',NULL);
INSERT INTO "entry" VALUES(13,3,42,'Bobby <b>Bold</b> Tables',NULL,'People','anything person',NULL);
INSERT INTO "entry" VALUES(17,0,44,'Francisco Goya','Francisco Goya','Painters','anything artist person',NULL);
INSERT INTO "entry" VALUES(17,1,50,'Pablo Picasso','Pablo Picasso','Painters','anything artist person',NULL);
INSERT INTO "entry" VALUES(17,2,43,'Diego Velázquez','Diego Velázquez','Painters','anything artist person',NULL);
CREATE TABLE headword (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    words TEXT NOT NULL,
    fame INTEGER NOT NULL
);
CREATE TABLE imported_fame (
    name_id INTEGER NOT NULL REFERENCES name,
    source_id INTEGER NOT NULL REFERENCES source,
    fame INTEGER NOT NULL,
    PRIMARY KEY (name_id, source_id)
) WITHOUT ROWID;
INSERT INTO "imported_fame" VALUES(12,2,99);
INSERT INTO "imported_fame" VALUES(51,2,77);
CREATE TABLE keyword (
    letters TEXT PRIMARY KEY,
    keyword INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE kind (
    synset INTEGER NOT NULL,
    narrower INTEGER NOT NULL,
    PRIMARY KEY (synset, narrower)
) WITHOUT ROWID;
CREATE TABLE listed (
    name_id INTEGER PRIMARY KEY REFERENCES name,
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
INSERT INTO "listed" VALUES(29,2);
INSERT INTO "listed" VALUES(30,1);
INSERT INTO "listed" VALUES(31,1);
INSERT INTO "listed" VALUES(32,1);
INSERT INTO "listed" VALUES(34,1);
INSERT INTO "listed" VALUES(35,1);
INSERT INTO "listed" VALUES(36,1);
INSERT INTO "listed" VALUES(37,1);
INSERT INTO "listed" VALUES(38,1);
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
    relation INTEGER NOT NULL,
    letters TEXT NOT NULL,
    codes BLOB NOT NULL,
    PRIMARY KEY (relation, letters)
) WITHOUT ROWID;
CREATE TABLE member (
    set_id INTEGER NOT NULL REFERENCES name_set,
    name_id INTEGER NOT NULL REFERENCES name,
    source_id INTEGER NOT NULL REFERENCES source,
    typical INTEGER NOT NULL,
    PRIMARY KEY (set_id, name_id, source_id)
) WITHOUT ROWID;
INSERT INTO "member" VALUES(6,1,1,60);
INSERT INTO "member" VALUES(6,2,1,60);
INSERT INTO "member" VALUES(6,3,1,60);
INSERT INTO "member" VALUES(6,4,1,60);
INSERT INTO "member" VALUES(6,5,1,60);
INSERT INTO "member" VALUES(6,6,1,60);
INSERT INTO "member" VALUES(6,7,1,60);
INSERT INTO "member" VALUES(6,8,1,60);
INSERT INTO "member" VALUES(6,9,1,60);
INSERT INTO "member" VALUES(6,10,1,60);
INSERT INTO "member" VALUES(6,11,1,60);
INSERT INTO "member" VALUES(6,12,1,60);
INSERT INTO "member" VALUES(6,12,2,75);
INSERT INTO "member" VALUES(6,13,1,60);
INSERT INTO "member" VALUES(6,14,1,60);
INSERT INTO "member" VALUES(6,15,1,60);
INSERT INTO "member" VALUES(6,16,1,60);
INSERT INTO "member" VALUES(6,17,1,60);
INSERT INTO "member" VALUES(6,18,1,60);
INSERT INTO "member" VALUES(6,19,1,60);
INSERT INTO "member" VALUES(6,20,1,60);
INSERT INTO "member" VALUES(6,21,1,60);
INSERT INTO "member" VALUES(6,22,1,60);
INSERT INTO "member" VALUES(6,23,1,60);
INSERT INTO "member" VALUES(6,24,1,60);
INSERT INTO "member" VALUES(6,25,1,60);
INSERT INTO "member" VALUES(6,26,1,60);
INSERT INTO "member" VALUES(6,27,1,60);
INSERT INTO "member" VALUES(6,29,1,60);
INSERT INTO "member" VALUES(6,30,1,60);
INSERT INTO "member" VALUES(6,31,1,60);
INSERT INTO "member" VALUES(6,32,1,60);
INSERT INTO "member" VALUES(6,34,1,60);
INSERT INTO "member" VALUES(6,35,1,60);
INSERT INTO "member" VALUES(6,36,1,60);
INSERT INTO "member" VALUES(6,37,1,60);
INSERT INTO "member" VALUES(6,38,1,60);
INSERT INTO "member" VALUES(6,39,1,60);
INSERT INTO "member" VALUES(6,40,1,60);
INSERT INTO "member" VALUES(6,41,1,60);
INSERT INTO "member" VALUES(6,42,1,60);
INSERT INTO "member" VALUES(6,43,1,60);
INSERT INTO "member" VALUES(6,44,1,60);
INSERT INTO "member" VALUES(6,45,1,60);
INSERT INTO "member" VALUES(6,46,1,60);
INSERT INTO "member" VALUES(6,47,1,60);
INSERT INTO "member" VALUES(6,48,1,60);
INSERT INTO "member" VALUES(6,49,1,60);
INSERT INTO "member" VALUES(6,50,1,60);
INSERT INTO "member" VALUES(6,51,2,75);
INSERT INTO "member" VALUES(6,52,3,75);
INSERT INTO "member" VALUES(6,52,4,75);
INSERT INTO "member" VALUES(6,53,3,75);
INSERT INTO "member" VALUES(6,53,4,75);
INSERT INTO "member" VALUES(6,54,3,75);
INSERT INTO "member" VALUES(6,54,4,75);
INSERT INTO "member" VALUES(7,1,1,60);
INSERT INTO "member" VALUES(7,2,1,60);
INSERT INTO "member" VALUES(7,3,1,60);
INSERT INTO "member" VALUES(7,4,1,60);
INSERT INTO "member" VALUES(7,5,1,60);
INSERT INTO "member" VALUES(7,6,1,60);
INSERT INTO "member" VALUES(7,7,1,60);
INSERT INTO "member" VALUES(7,8,1,60);
INSERT INTO "member" VALUES(7,9,1,60);
INSERT INTO "member" VALUES(7,10,1,60);
INSERT INTO "member" VALUES(7,11,1,60);
INSERT INTO "member" VALUES(7,12,1,60);
INSERT INTO "member" VALUES(7,12,2,75);
INSERT INTO "member" VALUES(7,13,1,60);
INSERT INTO "member" VALUES(7,14,1,60);
INSERT INTO "member" VALUES(7,15,1,60);
INSERT INTO "member" VALUES(7,16,1,60);
INSERT INTO "member" VALUES(7,17,1,60);
INSERT INTO "member" VALUES(7,19,1,60);
INSERT INTO "member" VALUES(7,20,1,60);
INSERT INTO "member" VALUES(7,21,1,60);
INSERT INTO "member" VALUES(7,22,1,60);
INSERT INTO "member" VALUES(7,23,1,60);
INSERT INTO "member" VALUES(7,25,1,60);
INSERT INTO "member" VALUES(7,26,1,60);
INSERT INTO "member" VALUES(7,27,1,60);
INSERT INTO "member" VALUES(7,29,1,60);
INSERT INTO "member" VALUES(7,30,1,60);
INSERT INTO "member" VALUES(7,31,1,60);
INSERT INTO "member" VALUES(7,32,1,60);
INSERT INTO "member" VALUES(7,34,1,60);
INSERT INTO "member" VALUES(7,35,1,60);
INSERT INTO "member" VALUES(7,36,1,60);
INSERT INTO "member" VALUES(7,37,1,60);
INSERT INTO "member" VALUES(7,38,1,60);
INSERT INTO "member" VALUES(7,39,1,60);
INSERT INTO "member" VALUES(7,40,1,60);
INSERT INTO "member" VALUES(7,41,1,60);
INSERT INTO "member" VALUES(7,42,1,60);
INSERT INTO "member" VALUES(7,43,1,60);
INSERT INTO "member" VALUES(7,44,1,60);
INSERT INTO "member" VALUES(7,45,1,60);
INSERT INTO "member" VALUES(7,46,1,60);
INSERT INTO "member" VALUES(7,47,1,60);
INSERT INTO "member" VALUES(7,48,1,60);
INSERT INTO "member" VALUES(7,49,1,60);
INSERT INTO "member" VALUES(7,50,1,60);
INSERT INTO "member" VALUES(7,51,2,75);
INSERT INTO "member" VALUES(8,6,1,60);
INSERT INTO "member" VALUES(8,7,1,60);
INSERT INTO "member" VALUES(8,9,1,60);
INSERT INTO "member" VALUES(8,10,1,60);
INSERT INTO "member" VALUES(8,12,1,60);
INSERT INTO "member" VALUES(8,12,2,75);
INSERT INTO "member" VALUES(8,51,2,75);
INSERT INTO "member" VALUES(9,1,1,60);
INSERT INTO "member" VALUES(9,2,1,60);
INSERT INTO "member" VALUES(9,3,1,60);
INSERT INTO "member" VALUES(9,4,1,60);
INSERT INTO "member" VALUES(10,1,1,60);
INSERT INTO "member" VALUES(10,2,1,60);
INSERT INTO "member" VALUES(10,3,1,60);
INSERT INTO "member" VALUES(10,4,1,60);
INSERT INTO "member" VALUES(11,5,1,60);
INSERT INTO "member" VALUES(11,8,1,60);
INSERT INTO "member" VALUES(11,11,1,60);
INSERT INTO "member" VALUES(11,13,1,60);
INSERT INTO "member" VALUES(11,15,1,60);
INSERT INTO "member" VALUES(11,16,1,60);
INSERT INTO "member" VALUES(11,17,1,60);
INSERT INTO "member" VALUES(11,20,1,60);
INSERT INTO "member" VALUES(11,21,1,60);
INSERT INTO "member" VALUES(11,22,1,60);
INSERT INTO "member" VALUES(11,23,1,60);
INSERT INTO "member" VALUES(11,27,1,60);
INSERT INTO "member" VALUES(11,29,1,60);
INSERT INTO "member" VALUES(11,30,1,60);
INSERT INTO "member" VALUES(11,31,1,60);
INSERT INTO "member" VALUES(11,32,1,60);
INSERT INTO "member" VALUES(11,36,1,60);
INSERT INTO "member" VALUES(11,37,1,60);
INSERT INTO "member" VALUES(11,39,1,60);
INSERT INTO "member" VALUES(11,40,1,60);
INSERT INTO "member" VALUES(11,45,1,60);
INSERT INTO "member" VALUES(11,46,1,60);
INSERT INTO "member" VALUES(11,48,1,60);
INSERT INTO "member" VALUES(12,15,1,60);
INSERT INTO "member" VALUES(12,17,1,60);
INSERT INTO "member" VALUES(12,20,1,60);
INSERT INTO "member" VALUES(12,22,1,60);
INSERT INTO "member" VALUES(12,27,1,60);
INSERT INTO "member" VALUES(12,29,1,60);
INSERT INTO "member" VALUES(12,31,1,60);
INSERT INTO "member" VALUES(16,43,1,60);
INSERT INTO "member" VALUES(16,44,1,60);
INSERT INTO "member" VALUES(16,50,1,60);
INSERT INTO "member" VALUES(18,14,1,60);
INSERT INTO "member" VALUES(18,19,1,60);
INSERT INTO "member" VALUES(18,25,1,60);
INSERT INTO "member" VALUES(18,26,1,60);
INSERT INTO "member" VALUES(18,34,1,60);
INSERT INTO "member" VALUES(18,35,1,60);
INSERT INTO "member" VALUES(18,38,1,60);
INSERT INTO "member" VALUES(44,18,1,60);
INSERT INTO "member" VALUES(44,24,1,60);
INSERT INTO "member" VALUES(77,52,3,75);
INSERT INTO "member" VALUES(77,53,3,75);
INSERT INTO "member" VALUES(77,54,3,75);
INSERT INTO "member" VALUES(78,52,4,75);
INSERT INTO "member" VALUES(78,53,4,75);
INSERT INTO "member" VALUES(78,54,4,75);
CREATE TABLE merged (
    title TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name
) WITHOUT ROWID;
INSERT INTO "merged" VALUES('Samuel Clemens','Samuel Clemens',23);
CREATE TABLE name (
    id INTEGER PRIMARY KEY,
    doubles TEXT NOT NULL,
    words TEXT NOT NULL,
    letters TEXT NOT NULL,
    alphagram TEXT NOT NULL,
    first_letters TEXT,
    last_letters TEXT,
    alias_of INTEGER,
    fame INTEGER GENERATED ALWAYS AS (
        coalesce(import_fame, max(lexicon_fame, wiki_fame), lexicon_fame, wiki_fame, 40)
    ) STORED,
    lexicon_fame INTEGER,
    import_fame INTEGER,
    wiki_fame INTEGER,
    certainty INTEGER NOT NULL,
    identity TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    first TEXT,
    last TEXT,
    article TEXT,
    description TEXT,
    imported_alias INTEGER
);
INSERT INTO "name" VALUES(1,'','aretha franklin','arethafranklin','aaaefhiklnnrrt','aretha','franklin',NULL,NULL,NULL,28,1,'Aretha Franklin','Aretha Franklin','Aretha','Franklin','Aretha Franklin',NULL,NULL);
INSERT INTO "name" VALUES(2,'l','billie holiday','billieholiday','abdehiiillloy','billie','holiday',NULL,NULL,NULL,28,1,'Billie Holiday','Billie Holiday','Billie','Holiday','Billie Holiday',NULL,NULL);
INSERT INTO "name" VALUES(3,'l','dolly parton','dollyparton','adllnooprty','dolly','parton',NULL,NULL,NULL,28,1,'Dolly Parton','Dolly Parton','Dolly','Parton','Dolly Parton',NULL,NULL);
INSERT INTO "name" VALUES(4,'l','ella fitzgerald','ellafitzgerald','aadeefgilllrtz','ella','fitzgerald',NULL,NULL,NULL,28,1,'Ella Fitzgerald','Ella Fitzgerald','Ella','Fitzgerald','Ella Fitzgerald',NULL,NULL);
INSERT INTO "name" VALUES(5,'l','arthur miller','arthurmiller','aehillmrrrtu','arthur','miller',NULL,NULL,NULL,28,1,'Arthur Miller','Arthur Miller','Arthur','Miller','Arthur Miller',NULL,NULL);
INSERT INTO "name" VALUES(6,'lr','bill murray','billmurray','abillmrruy','bill','murray',NULL,NULL,NULL,28,1,'Bill Murray','Bill Murray','Bill','Murray','Bill Murray',NULL,NULL);
INSERT INTO "name" VALUES(7,'','dick van dyke','dickvandyke','acddeikknvy','dick','vandyke',NULL,NULL,NULL,28,1,'Dick Van Dyke','Dick Van Dyke','Dick','Van Dyke','Dick Van Dyke',NULL,NULL);
INSERT INTO "name" VALUES(8,'l','eugene oneill','eugeneoneill','eeeegillnnou','eugene','oneill',NULL,NULL,NULL,28,1,'Eugene O''Neill','Eugene O''Neill','Eugene','O''Neill','Eugene O''Neill',NULL,NULL);
INSERT INTO "name" VALUES(9,'','humphrey bogart','humphreybogart','abeghhmoprrtuy','humphrey','bogart',NULL,NULL,NULL,28,1,'Humphrey Bogart','Humphrey Bogart','Humphrey','Bogart','Humphrey Bogart',NULL,NULL);
INSERT INTO "name" VALUES(10,'','katharine hepburn','katharinehepburn','aabeehhiknnprrtu','katharine','hepburn',NULL,NULL,NULL,28,1,'Katharine Hepburn','Katharine Hepburn','Katharine','Hepburn','Katharine Hepburn',NULL,NULL);
INSERT INTO "name" VALUES(11,'rr','lorraine hansberry','lorrainehansberry','aabeehilnnorrrrsy','lorraine','hansberry',NULL,NULL,NULL,28,1,'Lorraine Hansberry','Lorraine Hansberry','Lorraine','Hansberry','Lorraine Hansberry',NULL,NULL);
INSERT INTO "name" VALUES(12,'e','meryl streep','merylstreep','eeelmprrsty','meryl','streep',NULL,NULL,99,28,1,'Meryl Streep','Meryl Streep','Meryl','Streep','Meryl Streep',NULL,NULL);
INSERT INTO "name" VALUES(13,'nsel','tennessee williams','tennesseewilliams','aeeeeiillmnnssstw','tennessee','williams',NULL,NULL,NULL,81,3,'Tennessee Williams','Tennessee Williams','Tennessee','Williams','Tennessee Williams','American playwright (1911–1983)',NULL);
INSERT INTO "name" VALUES(14,'c','barbara mcclintock','barbaramcclintock','aaabbccciklmnorrt','barbara','mcclintock',NULL,NULL,NULL,28,1,'Barbara McClintock','Barbara McClintock','Barbara','McClintock','Barbara McClintock',NULL,NULL);
INSERT INTO "name" VALUES(15,'l','edgar allan poe','edgarallanpoe','aaadeegllnopr','edgar','poe',NULL,NULL,NULL,28,1,'Edgar Allan Poe','Edgar Allan Poe','Edgar','Poe','Edgar Allan Poe',NULL,NULL);
INSERT INTO "name" VALUES(16,'','edith wharton','edithwharton','adehhinorttw','edith','wharton',NULL,NULL,NULL,28,1,'Edith Wharton','Edith Wharton','Edith','Wharton','Edith Wharton',NULL,NULL);
INSERT INTO "name" VALUES(17,'','emily dickinson','emilydickinson','cdeiiiklmnnosy','emily','dickinson',NULL,NULL,NULL,28,1,'Emily Dickinson','Emily Dickinson','Emily','Dickinson','Emily Dickinson',NULL,NULL);
INSERT INTO "name" VALUES(18,'n','gannet rock light','gannetrocklight','acegghiklnnortt','gannet','light',NULL,NULL,NULL,28,0,'Gannet Rock Light','Gannet Rock Light','Gannet','Light','Gannet Rock Light',NULL,NULL);
INSERT INTO "name" VALUES(19,'p','grace hopper','gracehopper','aceeghopprr','grace','hopper',NULL,NULL,NULL,28,1,'Grace Hopper','Grace Hopper','Grace','Hopper','Grace Hopper',NULL,NULL);
INSERT INTO "name" VALUES(20,'','hart crane','hartcrane','aacehnrrt','hart','crane',NULL,NULL,NULL,70,3,'Hart Crane','Hart Crane','Hart','Crane','Hart Crane','American poet (1899–1932)',NULL);
INSERT INTO "name" VALUES(21,'l','herman melville','hermanmelville','aeeehilllmmnrv','herman','melville',NULL,NULL,NULL,28,1,'Herman Melville','Herman Melville','Herman','Melville','Herman Melville',NULL,NULL);
INSERT INTO "name" VALUES(22,'','langston hughes','langstonhughes','aegghhlnnosstu','langston','hughes',NULL,NULL,NULL,28,1,'Langston Hughes','Langston Hughes','Langston','Hughes','Langston Hughes',NULL,NULL);
INSERT INTO "name" VALUES(23,'','mark twain','marktwain','aaikmnrtw','mark','twain',NULL,NULL,NULL,91,3,'Mark Twain','Mark Twain','Mark','Twain','Mark Twain','American author and humorist (1835–1910)',NULL);
INSERT INTO "name" VALUES(24,'','old harbour light','oldharbourlight','abdghhilloorrtu','old','light',NULL,NULL,NULL,28,0,'Old Harbour Light','Old Harbour Light','Old','Light','Old Harbour Light',NULL,NULL);
INSERT INTO "name" VALUES(25,'','rachel carson','rachelcarson','aaccehlnorrs','rachel','carson',NULL,NULL,NULL,28,1,'Rachel Carson','Rachel Carson','Rachel','Carson','Rachel Carson',NULL,NULL);
INSERT INTO "name" VALUES(26,'','richard feynman','richardfeynman','aacdefhimnnrry','richard','feynman',NULL,NULL,NULL,28,1,'Richard Feynman','Richard Feynman','Richard','Feynman','Richard Feynman',NULL,NULL);
INSERT INTO "name" VALUES(27,'','robert frost','robertfrost','befoorrrstt','robert','frost',NULL,NULL,NULL,28,1,'Robert Frost','Robert Frost','Robert','Frost','Robert Frost',NULL,NULL);
INSERT INTO "name" VALUES(29,'','stephen crane','stephencrane','aceeehnnprst','stephen','crane',NULL,NULL,NULL,80,3,'Stephen Crane','Stephen Crane','Stephen','Crane','Stephen Crane','American novelist and poet (1871–1900)',NULL);
INSERT INTO "name" VALUES(30,'r','toni morrison','tonimorrison','iimnnooorrst','toni','morrison',NULL,NULL,NULL,28,1,'Toni Morrison','Toni Morrison','Toni','Morrison','Toni Morrison',NULL,NULL);
INSERT INTO "name" VALUES(31,'','walt whitman','waltwhitman','aahilmnttww','walt','whitman',NULL,NULL,NULL,28,1,'Walt Whitman','Walt Whitman','Walt','Whitman','Walt Whitman',NULL,NULL);
INSERT INTO "name" VALUES(32,'l','willa cather','willacather','aacehillrtw','willa','cather',NULL,NULL,NULL,28,1,'Willa Cather','Willa Cather','Willa','Cather','Willa Cather',NULL,NULL);
INSERT INTO "name" VALUES(33,'','samuel clemens','samuelclemens','aceeellmmnssu','samuel','clemens',23,NULL,NULL,91,1,'Mark Twain	Samuel Clemens','Samuel Clemens','Samuel','Clemens',NULL,NULL,NULL);
INSERT INTO "name" VALUES(34,'','ada lovelace','adalovelace','aaacdeellov','ada','lovelace',NULL,NULL,NULL,30,1,'Ada Lovelace','Ada Lovelace','Ada','Lovelace','Ada Lovelace',NULL,NULL);
INSERT INTO "name" VALUES(35,'','charles darwin','charlesdarwin','aacdehilnrrsw','charles','darwin',NULL,NULL,NULL,30,1,'Charles Darwin','Charles Darwin','Charles','Darwin','Charles Darwin',NULL,NULL);
INSERT INTO "name" VALUES(36,'','charles dickens','charlesdickens','accdeehiklnrss','charles','dickens',NULL,NULL,NULL,30,1,'Charles Dickens','Charles Dickens','Charles','Dickens','Charles Dickens',NULL,NULL);
INSERT INTO "name" VALUES(37,'t','charlotte bronte','charlottebronte','abceehlnoorrttt','charlotte','bronte',NULL,NULL,NULL,30,1,'Charlotte Brontë','Charlotte Brontë','Charlotte','Brontë','Charlotte Brontë',NULL,NULL);
INSERT INTO "name" VALUES(38,'a','isaac newton','isaacnewton','aaceinnostw','isaac','newton',NULL,NULL,NULL,30,1,'Isaac Newton','Isaac Newton','Isaac','Newton','Isaac Newton',NULL,NULL);
INSERT INTO "name" VALUES(39,'','jane austen','janeausten','aaeejnnstu','jane','austen',NULL,NULL,NULL,30,1,'Jane Austen','Jane Austen','Jane','Austen','Jane Austen',NULL,NULL);
INSERT INTO "name" VALUES(40,'l','william shakespeare','williamshakespeare','aaaeeehiikllmprssw','william','shakespeare',NULL,NULL,NULL,30,1,'William Shakespeare','William Shakespeare','William','Shakespeare','William Shakespeare',NULL,NULL);
INSERT INTO "name" VALUES(41,'nlof','annabella woodruff','annabellawoodruff','aaabdeffllnnooruw','annabella','woodruff',NULL,NULL,NULL,30,1,'Annabella Woodruff','Annabella Woodruff','Annabella','Woodruff','Annabella Woodruff',NULL,NULL);
INSERT INTO "name" VALUES(42,'bb','bobby bboldb tables','bobbybboldbtables','abbbbbbbdelloosty','bobby','tables',NULL,NULL,NULL,30,1,'Bobby <b>Bold</b> Tables','Bobby <b>Bold</b> Tables','Bobby','Tables',NULL,NULL,NULL);
INSERT INTO "name" VALUES(43,'','diego velazquez','diegovelazquez','adeeegiloquvzz','diego','velazquez',NULL,NULL,NULL,30,1,'Diego Velázquez','Diego Velázquez','Diego','Velázquez','Diego Velázquez',NULL,NULL);
INSERT INTO "name" VALUES(44,'','francisco goya','franciscogoya','aaccfginoorsy','francisco','goya',NULL,NULL,NULL,30,1,'Francisco Goya','Francisco Goya','Francisco','Goya','Francisco Goya',NULL,NULL);
INSERT INTO "name" VALUES(45,'','james joyce','jamesjoyce','aceejjmosy','james','joyce',NULL,NULL,NULL,30,1,'James Joyce','James Joyce','James','Joyce','James Joyce',NULL,NULL);
INSERT INTO "name" VALUES(46,'','jonathan swift','jonathanswift','aafhijnnosttw','jonathan','swift',NULL,NULL,NULL,30,1,'Jonathan Swift','Jonathan Swift','Jonathan','Swift','Jonathan Swift',NULL,NULL);
INSERT INTO "name" VALUES(47,'nl','marisol quenneville','marisolquenneville','aeeeiilllmnnoqrsuv','marisol','quenneville',NULL,NULL,NULL,30,1,'Marisol Quenneville','Marisol Quenneville','Marisol','Quenneville',NULL,NULL,NULL);
INSERT INTO "name" VALUES(48,'','oscar wilde','oscarwilde','acdeilorsw','oscar','wilde',NULL,NULL,NULL,30,1,'Oscar Wilde','Oscar Wilde','Oscar','Wilde','Oscar Wilde',NULL,NULL);
INSERT INTO "name" VALUES(49,'l','osric penhallow','osricpenhallow','acehillnooprsw','osric','penhallow',NULL,NULL,NULL,30,1,'Osric Penhallow','Osric Penhallow','Osric','Penhallow',NULL,NULL,NULL);
INSERT INTO "name" VALUES(50,'s','pablo picasso','pablopicasso','aabcilooppss','pablo','picasso',NULL,NULL,NULL,30,1,'Pablo Picasso','Pablo Picasso','Pablo','Picasso','Pablo Picasso',NULL,NULL);
INSERT INTO "name" VALUES(51,'','edgar marlow','edgarmarlow','aadeglmorrw','edgar','marlow',NULL,NULL,77,NULL,1,'Edgar Marlow','Edgar Marlow','Edgar','Marlow',NULL,NULL,NULL);
INSERT INTO "name" VALUES(52,'','brie','brie','beir','brie','brie',NULL,NULL,NULL,NULL,0,'Brie','Brie','Brie','Brie',NULL,NULL,NULL);
INSERT INTO "name" VALUES(53,'','gouda','gouda','adgou','gouda','gouda',NULL,NULL,NULL,NULL,0,'Gouda','Gouda','Gouda','Gouda',NULL,NULL,NULL);
INSERT INTO "name" VALUES(54,'','red leicester','redleicester','cdeeeeilrrst','red','leicester',NULL,NULL,NULL,NULL,0,'Red Leicester','Red Leicester','Red','Leicester',NULL,NULL,NULL);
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
INSERT INTO "name_set" VALUES(6,'anything',1);
INSERT INTO "name_set" VALUES(7,'person',1);
INSERT INTO "name_set" VALUES(8,'actor',1);
INSERT INTO "name_set" VALUES(9,'singer',1);
INSERT INTO "name_set" VALUES(10,'musician',1);
INSERT INTO "name_set" VALUES(11,'writer',1);
INSERT INTO "name_set" VALUES(12,'poet',1);
INSERT INTO "name_set" VALUES(13,'comedian',1);
INSERT INTO "name_set" VALUES(14,'politician',1);
INSERT INTO "name_set" VALUES(15,'athlete',1);
INSERT INTO "name_set" VALUES(16,'artist',1);
INSERT INTO "name_set" VALUES(17,'composer',1);
INSERT INTO "name_set" VALUES(18,'scientist',1);
INSERT INTO "name_set" VALUES(19,'director',1);
INSERT INTO "name_set" VALUES(20,'given_name',1);
INSERT INTO "name_set" VALUES(21,'male_name',1);
INSERT INTO "name_set" VALUES(22,'female_name',1);
INSERT INTO "name_set" VALUES(23,'surname',1);
INSERT INTO "name_set" VALUES(24,'deity',1);
INSERT INTO "name_set" VALUES(25,'bible_name',1);
INSERT INTO "name_set" VALUES(26,'book',1);
INSERT INTO "name_set" VALUES(27,'character',1);
INSERT INTO "name_set" VALUES(28,'title_character',1);
INSERT INTO "name_set" VALUES(29,'film',1);
INSERT INTO "name_set" VALUES(30,'tv_show',1);
INSERT INTO "name_set" VALUES(31,'song',1);
INSERT INTO "name_set" VALUES(32,'musical',1);
INSERT INTO "name_set" VALUES(33,'play',1);
INSERT INTO "name_set" VALUES(34,'magazine',1);
INSERT INTO "name_set" VALUES(35,'band',1);
INSERT INTO "name_set" VALUES(36,'country',1);
INSERT INTO "name_set" VALUES(37,'capital',1);
INSERT INTO "name_set" VALUES(38,'city',1);
INSERT INTO "name_set" VALUES(39,'us_city',1);
INSERT INTO "name_set" VALUES(40,'us_state',1);
INSERT INTO "name_set" VALUES(41,'state_capital',1);
INSERT INTO "name_set" VALUES(42,'state_code',1);
INSERT INTO "name_set" VALUES(43,'river',1);
INSERT INTO "name_set" VALUES(44,'landmark',1);
INSERT INTO "name_set" VALUES(45,'language',1);
INSERT INTO "name_set" VALUES(46,'demonym',1);
INSERT INTO "name_set" VALUES(47,'animal',1);
INSERT INTO "name_set" VALUES(48,'bird',1);
INSERT INTO "name_set" VALUES(49,'mammal',1);
INSERT INTO "name_set" VALUES(50,'fish',1);
INSERT INTO "name_set" VALUES(51,'plant',1);
INSERT INTO "name_set" VALUES(52,'flower',1);
INSERT INTO "name_set" VALUES(53,'tree',1);
INSERT INTO "name_set" VALUES(54,'food',1);
INSERT INTO "name_set" VALUES(55,'drink',1);
INSERT INTO "name_set" VALUES(56,'fruit',1);
INSERT INTO "name_set" VALUES(57,'vegetable',1);
INSERT INTO "name_set" VALUES(58,'body_part',1);
INSERT INTO "name_set" VALUES(59,'disease',1);
INSERT INTO "name_set" VALUES(60,'occupation',1);
INSERT INTO "name_set" VALUES(61,'household',1);
INSERT INTO "name_set" VALUES(62,'tool',1);
INSERT INTO "name_set" VALUES(63,'vehicle',1);
INSERT INTO "name_set" VALUES(64,'clothing',1);
INSERT INTO "name_set" VALUES(65,'instrument',1);
INSERT INTO "name_set" VALUES(66,'sport',1);
INSERT INTO "name_set" VALUES(67,'game',1);
INSERT INTO "name_set" VALUES(68,'team',1);
INSERT INTO "name_set" VALUES(69,'color',1);
INSERT INTO "name_set" VALUES(70,'element',1);
INSERT INTO "name_set" VALUES(71,'unit',1);
INSERT INTO "name_set" VALUES(72,'brand',1);
INSERT INTO "name_set" VALUES(73,'company',1);
INSERT INTO "name_set" VALUES(74,'number_word',1);
INSERT INTO "name_set" VALUES(75,'month',1);
INSERT INTO "name_set" VALUES(76,'letter_name',1);
INSERT INTO "name_set" VALUES(77,'My Cheeses',0);
INSERT INTO "name_set" VALUES(78,'holiday',0);
CREATE TABLE page (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    status TEXT NOT NULL,
    depth INTEGER NOT NULL,
    in_scope INTEGER NOT NULL DEFAULT TRUE,
    waiting INTEGER NOT NULL DEFAULT FALSE,
    fetched_at TEXT,
    error TEXT,
    redirect_to TEXT,
    extractor INTEGER,
    last_modified TEXT,
    etag TEXT
);
INSERT INTO "page" VALUES(1,'Lists of Americans','http://wiki.invalid/wiki/Lists_of_Americans','done',1,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:20 GMT',NULL);
INSERT INTO "page" VALUES(2,'List of American actors','http://wiki.invalid/wiki/List_of_American_actors','done',2,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:21 GMT',NULL);
INSERT INTO "page" VALUES(3,'List of American novelists','http://wiki.invalid/wiki/List_of_American_novelists','done',2,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:23 GMT',NULL);
INSERT INTO "page" VALUES(4,'List of American playwrights','http://wiki.invalid/wiki/List_of_American_playwrights','done',2,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:24 GMT',NULL);
INSERT INTO "page" VALUES(5,'List of American poets','http://wiki.invalid/wiki/List_of_American_poets','done',2,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:25 GMT',NULL);
INSERT INTO "page" VALUES(6,'List of American singers','http://wiki.invalid/wiki/List_of_American_singers','done',2,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:22 GMT',NULL);
INSERT INTO "page" VALUES(7,'List of American scientists','http://wiki.invalid/wiki/List_of_American_scientists','done',2,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:26 GMT',NULL);
INSERT INTO "page" VALUES(8,'Lists of people by nationality','http://wiki.invalid/wiki/Lists_of_people_by_nationality','done',0,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:27 GMT',NULL);
INSERT INTO "page" VALUES(9,'List of lighthouses','http://wiki.invalid/wiki/List_of_lighthouses','done',1,0,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:28 GMT',NULL);
INSERT INTO "page" VALUES(10,'List of English people','http://wiki.invalid/wiki/List_of_English_people','done',1,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:29 GMT',NULL);
INSERT INTO "page" VALUES(11,'List of Irish people','http://wiki.invalid/wiki/List_of_Irish_people','done',1,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:30 GMT',NULL);
INSERT INTO "page" VALUES(12,'List of Spaniards','http://wiki.invalid/wiki/List_of_Spaniards','redirect',1,1,0,'2026-12-26T09:11:12Z',NULL,'List of Spanish people',NULL,'Tue, 14 Nov 2023 22:13:31 GMT',NULL);
INSERT INTO "page" VALUES(13,'List of Veldorian people','http://wiki.invalid/wiki/List_of_Veldorian_people','done',1,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:32 GMT',NULL);
INSERT INTO "page" VALUES(14,'Lists of books','http://wiki.invalid/wiki/Lists_of_books','queued',1,1,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "page" VALUES(15,'List of human body parts','http://wiki.invalid/wiki/List_of_human_body_parts','queued',1,1,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "page" VALUES(16,'List of countries','http://wiki.invalid/wiki/List_of_countries','queued',1,1,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "page" VALUES(17,'List of Spanish people','http://wiki.invalid/wiki/List_of_Spanish_people','done',1,1,0,'2026-12-26T09:11:12Z',NULL,NULL,3,'Tue, 14 Nov 2023 22:13:31 GMT',NULL);
INSERT INTO "page" VALUES(18,'List of Spanish writers','http://wiki.invalid/wiki/List_of_Spanish_writers','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "page" VALUES(19,'List of Veldorian writers','http://wiki.invalid/wiki/List_of_Veldorian_writers','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "page" VALUES(20,'List of Veldorian astronauts','http://wiki.invalid/wiki/List_of_Veldorian_astronauts','queued',2,1,1,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE page_links (
    page_id INTEGER PRIMARY KEY REFERENCES page,
    links TEXT NOT NULL
);
INSERT INTO "page_links" VALUES(1,'{"List of American actors": true, "List of American novelists": true, "List of American playwrights": true, "List of American poets": true, "List of American singers": true, "List of American scientists": true, "Lists of people by nationality": false, "List of lighthouses": false}');
INSERT INTO "page_links" VALUES(3,'{"List of American poets": false}');
INSERT INTO "page_links" VALUES(8,'{"Lists of Americans": true, "List of English people": true, "List of Irish people": true, "List of Spaniards": true, "List of Veldorian people": true, "Lists of books": false, "List of human body parts": false, "List of countries": false}');
INSERT INTO "page_links" VALUES(13,'{"List of Veldorian writers": true, "List of Veldorian astronauts": true}');
INSERT INTO "page_links" VALUES(17,'{"List of Spanish writers": true}');
CREATE TABLE profile (
    synset INTEGER PRIMARY KEY,
    keywords BLOB NOT NULL,
    strengths BLOB NOT NULL
);
CREATE TABLE pronunciation (
    letters TEXT NOT NULL,
    phones TEXT NOT NULL,
    sound TEXT NOT NULL,
    PRIMARY KEY (letters, phones)
) WITHOUT ROWID;
CREATE TABLE reading (
    letters TEXT NOT NULL,
    synset INTEGER NOT NULL,
    weight REAL NOT NULL,
    PRIMARY KEY (letters, weight DESC, synset)
) WITHOUT ROWID;
CREATE TABLE sense (
    synset INTEGER NOT NULL,
    name_id INTEGER NOT NULL,
    typical INTEGER NOT NULL,
    PRIMARY KEY (synset, name_id)
) WITHOUT ROWID;
CREATE TABLE setting (
    key TEXT PRIMARY KEY,
    value
) WITHOUT ROWID;
INSERT INTO "setting" VALUES('crawl','{"site": "http://wiki.invalid", "contact": "ops@example.org", "scope": {"starts": ["Lists of people by nationality"], "sets": [], "depth": 3, "include": "", "exclude": "", "all_links": false}, "concurrency": 4, "rate": Infinity}');
INSERT INTO "setting" VALUES('crawl_finished','');
INSERT INTO "setting" VALUES('crawl_names','48');
CREATE TABLE source (
    id INTEGER PRIMARY KEY,
    origin TEXT NOT NULL CHECK (origin IN ('wikipedia', 'lexicon', 'import')),
    label TEXT NOT NULL,
    imported_into INTEGER REFERENCES name_set,
    book_id INTEGER
);
INSERT INTO "source" VALUES(1,'wikipedia','Wikipedia',NULL,NULL);
INSERT INTO "source" VALUES(2,'import','cast.csv',8,NULL);
INSERT INTO "source" VALUES(3,'import','cheeses.txt',77,NULL);
INSERT INTO "source" VALUES(4,'import','cheeses.txt',78,NULL);
CREATE TABLE twin (name_id INTEGER PRIMARY KEY);
CREATE TABLE twins_known (through INTEGER NOT NULL);
INSERT INTO "twins_known" VALUES(0);
CREATE INDEX name_letters ON name (id >> 18, letters);
CREATE INDEX name_alphagram ON name (id >> 18, alphagram);
CREATE INDEX name_first ON name (id >> 18, first_letters);
CREATE INDEX name_last ON name (id >> 18, last_letters);
CREATE INDEX name_doubles ON name (length(doubles)) WHERE length(doubles) >= 2;
CREATE INDEX name_alias ON name (alias_of) WHERE alias_of IS NOT NULL;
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
CREATE INDEX page_queue ON page (depth) WHERE waiting;
CREATE INDEX entry_name ON entry (name_id);
CREATE INDEX merged_name ON merged (name_id);
CREATE VIEW pages AS
SELECT title, url, status, depth, fetched_at, error
FROM page;
CREATE VIEW entries AS
SELECT entry.name_id, entry.shown AS name, entry.article, page.title AS list, entry.section
FROM entry
JOIN page ON page.id = entry.page_id;
CREATE TRIGGER twins_after_respelling AFTER UPDATE OF alphagram ON name WHEN new.alphagram != old.alphagram
BEGIN
    UPDATE twins_known SET through = new.id - 1 WHERE through >= new.id;
END;
CREATE TRIGGER twins_after_deleting AFTER DELETE ON name
BEGIN
    UPDATE twins_known SET through = (SELECT ifnull(max(id), 0) FROM name)
    WHERE through > (SELECT ifnull(max(id), 0) FROM name);
END;
COMMIT;
