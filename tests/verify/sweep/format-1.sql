-- A dump of the state.sqlite that commit f552eff wrote for the scenario and pool of test_earlier.py, at depth 2.
BEGIN TRANSACTION;
CREATE TABLE causes (id INTEGER PRIMARY KEY, cause TEXT UNIQUE, rank INTEGER, recipe TEXT, added TEXT, scenario TEXT,
    is_small INTEGER);
INSERT INTO "causes" VALUES(1,'["exception", "taps", "the `mana` event is replaced, against `always: A.pool == \"G\"`", 4, 1, ""]',4,'[[2, 0, 2, 0, 91, 40, 78, 111, 110, 101, 44, 32, 83, 112, 111, 116, 40, 112, 108, 97, 121, 101, 114, 61, 39, 65, 39, 44, 32, 122, 111, 110, 101, 61, 39, 98, 97, 116, 116, 108, 101, 102, 105, 101, 108, 100, 39, 44, 32, 104, 111, 115, 116, 61, 78, 111, 110, 101, 41, 41, 93], 0, [[2, null, ["A", "battlefield", null]]], "the `mana` event is replaced", [false, 0]]','["Mana Reflection"]','{"title": "Mana Reflection in taps: the `mana` event is replaced, against `always: A.pool == \"G\"`", "board": {"A": {"battlefield": [{"card": "Forest", "as": "forest"}, "Mana Reflection"]}}, "play": [{"activate": "forest"}], "always": ["A.pool == \"G\""]}',1);
INSERT INTO "causes" VALUES(2,'["exception", "taps", "a trigger is added, against `always: A.pool == \"G\"`", 4, 1, ""]',4,'[[2, 1, 4, 0, 91, 40, 78, 111, 110, 101, 44, 32, 83, 112, 111, 116, 40, 112, 108, 97, 121, 101, 114, 61, 39, 65, 39, 44, 32, 122, 111, 110, 101, 61, 39, 98, 97, 116, 116, 108, 101, 102, 105, 101, 108, 100, 39, 44, 32, 104, 111, 115, 116, 61, 49, 41, 41, 93], 0, [[4, null, ["A", "battlefield", 1]]], "a trigger is added", [false, 0]]','["Wild Growth"]','{"title": "Wild Growth in taps: a trigger is added, against `always: A.pool == \"G\"`", "board": {"A": {"battlefield": [{"card": "Forest", "as": "forest"}, {"card": "Wild Growth", "attached": "forest"}]}}, "play": [{"activate": "forest"}], "always": ["A.pool == \"G\""]}',1);
INSERT INTO "causes" VALUES(3,'["choice", "taps", "the order of replacement effects matters (616.1)", 5, 2, ""]',5,'[[2, 0, 2, 3, 0, 91, 40, 78, 111, 110, 101, 44, 32, 83, 112, 111, 116, 40, 112, 108, 97, 121, 101, 114, 61, 39, 65, 39, 44, 32, 122, 111, 110, 101, 61, 39, 98, 97, 116, 116, 108, 101, 102, 105, 101, 108, 100, 39, 44, 32, 104, 111, 115, 116, 61, 78, 111, 110, 101, 41, 41, 44, 32, 40, 78, 111, 110, 101, 44, 32, 83, 112, 111, 116, 40, 112, 108, 97, 121, 101, 114, 61, 39, 65, 39, 44, 32, 122, 111, 110, 101, 61, 39, 98, 97, 116, 116, 108, 101, 102, 105, 101, 108, 100, 39, 44, 32, 104, 111, 115, 116, 61, 78, 111, 110, 101, 41, 41, 93], 0, [[2, null, ["A", "battlefield", null]], [3, null, ["A", "battlefield", null]]], "the order of replacement effects matters (616.1)", null]','["Mana Reflection", "Contamination"]','{"title": "Mana Reflection with Contamination in taps: the order of replacement effects matters (616.1)", "board": {"A": {"battlefield": [{"card": "Forest", "as": "forest"}, "Mana Reflection", "Contamination"]}}, "play": [{"activate": "forest"}], "possible": ["A.pool == \"B\"", "A.pool == \"BB\""], "observe": ["A.pool"]}',1);
CREATE TABLE done (task TEXT PRIMARY KEY, boards INTEGER, played INTEGER) WITHOUT ROWID;
INSERT INTO "done" VALUES('["pairs", 0, "A", 0, 1]',40,32);
INSERT INTO "done" VALUES('["pairs", 0, "B", 0, 1]',20,19);
INSERT INTO "done" VALUES('["singles", 0, "A", 0, 1]',5,4);
INSERT INTO "done" VALUES('["singles", 0, "B", 0, 1]',5,4);
CREATE TABLE hits (cause INTEGER, first TEXT, second TEXT, PRIMARY KEY (cause, first, second)) WITHOUT ROWID;
INSERT INTO "hits" VALUES(1,'Contamination','');
INSERT INTO "hits" VALUES(1,'Mana Reflection','');
INSERT INTO "hits" VALUES(2,'Wild Growth','');
INSERT INTO "hits" VALUES(3,'Contamination','Mana Reflection');
CREATE TABLE inputs (name TEXT PRIMARY KEY, digest TEXT);
INSERT INTO "inputs" VALUES('release of apnap','0.1.0 81b4e6ed32ef754e99195207');
INSERT INTO "inputs" VALUES('set of scenarios','0693c9195ddf4f16ab0894188c1a34af32b399811faa8e1593cd3b2d9ce82e902d2c71dc9b7462ed6ae27a67e41e24734f551852783af97cda54a069a243791b');
INSERT INTO "inputs" VALUES('pool of cards','5911963cccfb17888b0feff771f50694bde0914dc72e4bcc94df266777ebf31a78d636e60c93d706c5b8e40c930ccdad1d282dbae3edad8896b0dc44b88a18f3');
INSERT INTO "inputs" VALUES('depth','2');
INSERT INTO "inputs" VALUES('setting of --no-reduce, --without or --timeout','76729186501889de21abc7bcb2daafdb76ecea9e77002d6b6abe23488373004a8d47c3b16cb30dc6c5e41d4f0a84c9c2daecfaa18b052750275a30242cac603e');
INSERT INTO "inputs" VALUES('choice of boards','9b7ededa19f398a5574279affd586faa1c2f2c86bf7bf9e1ce2e80cc96054e6a693ad1c636a1816c6cb82297584bf1ed8895267aaaf58e1f3c97a9e350a5687c');
CREATE TABLE undecided (reason TEXT PRIMARY KEY, boards INTEGER);
COMMIT;
PRAGMA user_version = 1;
