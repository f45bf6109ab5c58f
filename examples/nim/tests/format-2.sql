BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE devices (
	id TEXT NOT NULL, 
	is_host BOOLEAN NOT NULL, 
	preferences TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE honours (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	roll TEXT NOT NULL, 
	name TEXT NOT NULL, 
	remark TEXT NOT NULL, 
	score BIGINT NOT NULL, 
	entered_at BIGINT NOT NULL, 
	struck BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE keepsakes (
	game TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	format INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (game, owner, "key")
);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	pin_hash TEXT, 
	PRIMARY KEY (id), 
	CONSTRAINT one_player_a_name UNIQUE (name_key)
);
INSERT INTO "players" VALUES('c7d951ed71a568e15e2116b4','Seat 0','seat 0',1798518017916,NULL);
INSERT INTO "players" VALUES('924fba0c159d2141db24c480','Seat 1','seat 1',1798518017916,NULL);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player_id TEXT, 
	device TEXT, 
	bot INTEGER, 
	won BOOLEAN, 
	score BIGINT, 
	turns INTEGER, 
	remark TEXT, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('938ee7b5b048884d233c11cc',0,'Seat 0','c7d951ed71a568e15e2116b4','house',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('938ee7b5b048884d233c11cc',1,'Seat 1','924fba0c159d2141db24c480','house',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE settings (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE setups (
	table_id TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "setups" VALUES('938ee7b5b048884d233c11cc','null');
CREATE TABLE steps (
	table_id TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	move INTEGER NOT NULL, 
	played BIGINT NOT NULL, 
	seat INTEGER, 
	request TEXT, 
	line TEXT NOT NULL, 
	events TEXT NOT NULL, 
	state TEXT NOT NULL, 
	dice TEXT NOT NULL, 
	PRIMARY KEY (table_id, step), 
	CONSTRAINT one_step_a_request UNIQUE (table_id, request), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "steps" VALUES('938ee7b5b048884d233c11cc',0,0,0,NULL,NULL,'','[]','{"heaps":{"A":2,"B":4,"C":3},"turn":0}','{"heaps":3}');
INSERT INTO "steps" VALUES('938ee7b5b048884d233c11cc',1,1,0,0,NULL,'take C 2','[{"type":"took","seat":0,"heap":"C","stones":2,"left":1,"audience":null}]','{"heaps":{"A":2,"B":4,"C":1},"turn":1}','{"heaps":3}');
INSERT INTO "steps" VALUES('938ee7b5b048884d233c11cc',2,2,0,1,NULL,'take A 1','[{"type":"took","seat":1,"heap":"A","stones":1,"left":1,"audience":null}]','{"heaps":{"A":1,"B":4,"C":1},"turn":0}','{"heaps":3}');
INSERT INTO "steps" VALUES('938ee7b5b048884d233c11cc',3,3,0,0,NULL,'take B 4','[{"type":"took","seat":0,"heap":"B","stones":4,"left":0,"audience":null}]','{"heaps":{"A":1,"B":0,"C":1},"turn":1}','{"heaps":3}');
INSERT INTO "steps" VALUES('938ee7b5b048884d233c11cc',4,4,0,1,NULL,'take C 1','[{"type":"took","seat":1,"heap":"C","stones":1,"left":0,"audience":null}]','{"heaps":{"A":1,"B":0,"C":0},"turn":0}','{"heaps":3}');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	status TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	options TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	format INTEGER NOT NULL, 
	rules_version INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	seed_chosen BOOLEAN NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	clocks BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	clock_banked BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	code TEXT, 
	daily TEXT, 
	clock_since BIGINT, 
	deadline BIGINT, 
	rematch TEXT, 
	PRIMARY KEY (id), 
	CONSTRAINT one_table_a_code UNIQUE (code)
);
INSERT INTO "tables" VALUES('938ee7b5b048884d233c11cc','nim','playing','house','{"heaps":3}','stored',2,1,4,4,1,0,0,0,0,1798518017916,1798518018001,'CQLGN',NULL,NULL,NULL,NULL);
CREATE TABLE unlocks (
	device TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY (device, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE visits (
	id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	process TEXT NOT NULL, 
	device TEXT NOT NULL, 
	is_host BOOLEAN NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE wrong_tries (
	subject TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (subject)
);
CREATE INDEX tables_by_status ON tables (status, updated_at);
CREATE INDEX tables_by_owner ON tables (owner, status);
CREATE INDEX tables_by_day ON tables (game, daily);
CREATE INDEX seats_by_device ON seats (device);
CREATE INDEX seats_by_player ON seats (player_id);
CREATE INDEX visits_by_table ON visits (table_id);
CREATE INDEX honours_by_roll ON honours (roll, score);
COMMIT;
