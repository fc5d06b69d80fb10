-- A school's database as Mashq 0e4464d wrote it, less its keys and nonces. The ink is simulated.
-- A backup by that release holds the same rows.
BEGIN TRANSACTION;
CREATE TABLE activity (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	course_id INTEGER NOT NULL,
	link_id VARCHAR NOT NULL,
	title VARCHAR NOT NULL,
	source VARCHAR NOT NULL,
	lineitem_url VARCHAR,
	reads_results BOOLEAN NOT NULL,
	CONSTRAINT fk_activity_course_id FOREIGN KEY(course_id) REFERENCES course (id) ON DELETE CASCADE,
	CONSTRAINT uq_activity_course_id_link_id UNIQUE (course_id, link_id)
);
INSERT INTO "activity" VALUES(1,1,'link-1','Title of link-1','278027caca35b494a37f92ec8bf20e88162f4514f4933017b0028c1da38d8076','https://lms.invalid/course-1/lineitems/link-1?type_id=1',1);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE attempt (
	id INTEGER NOT NULL,
	work_id INTEGER NOT NULL,
	run_id INTEGER NOT NULL,
	"key" VARCHAR NOT NULL,
	item INTEGER NOT NULL,
	part INTEGER,
	expected VARCHAR NOT NULL,
	confused VARCHAR,
	confused_with VARCHAR,
	outcome VARCHAR NOT NULL,
	claimed VARCHAR NOT NULL,
	counted BOOLEAN NOT NULL,
	flag VARCHAR,
	verdict JSON,
	model VARCHAR,
	created_at DOUBLE NOT NULL,
	CONSTRAINT pk_attempt PRIMARY KEY (id),
	CONSTRAINT fk_attempt_run_id FOREIGN KEY(run_id) REFERENCES run (id) ON DELETE CASCADE,
	CONSTRAINT fk_attempt_work_id FOREIGN KEY(work_id) REFERENCES work (id) ON DELETE CASCADE,
	CONSTRAINT uq_attempt_work_id_key UNIQUE (work_id, "key")
);
INSERT INTO "attempt" VALUES(1,1,1,'f8edf11710c017c4',0,NULL,'د',NULL,NULL,'right','right',1,NULL,'{"expected":"د","text":"د","form":"isolated","confidence":0.9821,"correct":true,"issues":[]}','9c7d79c67581fe4dfa00222a3e5b04f405f3d994c8344b86c0568b67ced63952',1.7989121891001017094e+09);
INSERT INTO "attempt" VALUES(2,1,1,'97e10c3cd5c7d0c7',1,NULL,'ر',NULL,NULL,'skipped','skipped',1,NULL,NULL,NULL,1.7989121891060738563e+09);
INSERT INTO "attempt" VALUES(3,1,2,'5f0a248d01078bab',0,NULL,'د',NULL,NULL,'right','right',1,NULL,'{"expected":"د","text":"د","form":"isolated","confidence":0.9821,"correct":true,"issues":[]}','9c7d79c67581fe4dfa00222a3e5b04f405f3d994c8344b86c0568b67ced63952',1.79891218916106486319e+09);
INSERT INTO "attempt" VALUES(4,1,2,'648926196ea1dbb3',1,NULL,'ر',NULL,NULL,'right','right',1,NULL,'{"expected":"ر","text":"ر","form":"isolated","confidence":0.8375,"correct":true,"issues":[]}','9c7d79c67581fe4dfa00222a3e5b04f405f3d994c8344b86c0568b67ced63952',1.79891218918149781223e+09);
INSERT INTO "attempt" VALUES(5,2,3,'76eec077eaf7da31',0,NULL,'د',NULL,NULL,'right','right',1,NULL,'{"expected":"د","text":"د","form":"isolated","confidence":0.9821,"correct":true,"issues":[]}','9c7d79c67581fe4dfa00222a3e5b04f405f3d994c8344b86c0568b67ced63952',1.79891218919943046564e+09);
CREATE TABLE course (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	platform_id INTEGER NOT NULL,
	deployment_id VARCHAR NOT NULL,
	context_id VARCHAR NOT NULL,
	title VARCHAR NOT NULL,
	product VARCHAR NOT NULL,
	memberships_url VARCHAR,
	roster_at DOUBLE,
	CONSTRAINT fk_course_platform_id FOREIGN KEY(platform_id) REFERENCES platform (id) ON DELETE CASCADE,
	CONSTRAINT uq_course_platform_id_deployment_id_context_id UNIQUE (platform_id, deployment_id, context_id)
);
INSERT INTO "course" VALUES(1,1,'1','course-1','Title of course-1','moodle','https://lms.invalid/course-1/members',1.79891218921326947206e+09);
CREATE TABLE draft (
	"key" VARCHAR NOT NULL,
	course_id INTEGER NOT NULL,
	document JSON NOT NULL,
	CONSTRAINT pk_draft PRIMARY KEY ("key"),
	CONSTRAINT fk_draft_course_id FOREIGN KEY(course_id) REFERENCES course (id) ON DELETE CASCADE
);
INSERT INTO "draft" VALUES('88f638aad1b29062d8d34efbdd8e3a15',1,'{"version":1,"title":"د ر","items":[{"text":"د","audio":"/media/6060a8c36129001dd3afc987ffc0d709"},{"text":"ر"}],"mode":"dictation","input":"any","attempts":3,"words":"letters","points":10,"keep":"first","strictness":"normal","strokeOrder":false,"dotShorthand":true}');
CREATE TABLE ink (
	attempt_id INTEGER NOT NULL,
	document JSON NOT NULL,
	created_at DOUBLE NOT NULL,
	CONSTRAINT pk_ink PRIMARY KEY (attempt_id),
	CONSTRAINT fk_ink_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempt (id) ON DELETE CASCADE
);
INSERT INTO "ink" VALUES(1,'{"strokes":[[[26,-54],[27.66,-52.3],[29.31,-50.58],[30.93,-48.85],[32.54,-47.09],[34.12,-45.32],[35.67,-43.52],[37.18,-41.69],[38.65,-39.83],[40.07,-37.93],[41.44,-36],[42.75,-34.02],[44,-32],[45.21,-29.92],[46.37,-27.81],[47.45,-25.67],[48.43,-23.49],[49.29,-21.27],[50,-19.01],[50.54,-16.72],[50.88,-14.38],[51,-12],[50.71,-9.42],[49.89,-7.2],[48.59,-5.31],[46.86,-3.72],[44.75,-2.41],[42.32,-1.36],[39.63,-0.54],[36.72,0.08],[33.64,0.52],[30.47,0.8],[27.23,0.96],[24,1],[21.7,1.02],[19.39,1.05],[17.09,1.04],[14.8,0.96],[12.53,0.76],[10.31,0.39],[8.12,-0.18],[6,-1],[4.15,-2.19],[2.68,-3.79],[1.54,-5.69],[0.66,-7.8],[0,-10]]],"board":null}',1.79891218910055828089e+09);
INSERT INTO "ink" VALUES(3,'{"strokes":[[[26,-54],[27.66,-52.3],[29.31,-50.58],[30.93,-48.85],[32.54,-47.09],[34.12,-45.32],[35.67,-43.52],[37.18,-41.69],[38.65,-39.83],[40.07,-37.93],[41.44,-36],[42.75,-34.02],[44,-32],[45.21,-29.92],[46.37,-27.81],[47.45,-25.67],[48.43,-23.49],[49.29,-21.27],[50,-19.01],[50.54,-16.72],[50.88,-14.38],[51,-12],[50.71,-9.42],[49.89,-7.2],[48.59,-5.31],[46.86,-3.72],[44.75,-2.41],[42.32,-1.36],[39.63,-0.54],[36.72,0.08],[33.64,0.52],[30.47,0.8],[27.23,0.96],[24,1],[21.7,1.02],[19.39,1.05],[17.09,1.04],[14.8,0.96],[12.53,0.76],[10.31,0.39],[8.12,-0.18],[6,-1],[4.15,-2.19],[2.68,-3.79],[1.54,-5.69],[0.66,-7.8],[0,-10]]],"board":null}',1.79891218916116929051e+09);
INSERT INTO "ink" VALUES(4,'{"strokes":[[[38,-30],[39.01,-27.82],[40,-25.62],[40.95,-23.41],[41.87,-21.18],[42.73,-18.94],[43.54,-16.68],[44.29,-14.4],[44.96,-12.11],[45.55,-9.81],[46.05,-7.48],[46.45,-5.14],[46.75,-2.78],[46.94,-0.4],[47,2],[46.88,4.55],[46.54,7.04],[45.99,9.47],[45.24,11.84],[44.31,14.14],[43.21,16.39],[41.96,18.57],[40.56,20.69],[39.04,22.74],[37.4,24.73],[35.67,26.65],[33.84,28.5],[31.95,30.28],[30,32],[28.05,33.53],[26.01,34.89],[23.89,36.1],[21.7,37.16],[19.44,38.09],[17.12,38.9],[14.76,39.59],[12.35,40.18],[9.91,40.68],[7.45,41.1],[4.97,41.46],[2.49,41.75],[0,42]]],"board":null}',1.79891218918164873122e+09);
INSERT INTO "ink" VALUES(5,'{"strokes":[[[26,-54],[27.66,-52.3],[29.31,-50.58],[30.93,-48.85],[32.54,-47.09],[34.12,-45.32],[35.67,-43.52],[37.18,-41.69],[38.65,-39.83],[40.07,-37.93],[41.44,-36],[42.75,-34.02],[44,-32],[45.21,-29.92],[46.37,-27.81],[47.45,-25.67],[48.43,-23.49],[49.29,-21.27],[50,-19.01],[50.54,-16.72],[50.88,-14.38],[51,-12],[50.71,-9.42],[49.89,-7.2],[48.59,-5.31],[46.86,-3.72],[44.75,-2.41],[42.32,-1.36],[39.63,-0.54],[36.72,0.08],[33.64,0.52],[30.47,0.8],[27.23,0.96],[24,1],[21.7,1.02],[19.39,1.05],[17.09,1.04],[14.8,0.96],[12.53,0.76],[10.31,0.39],[8.12,-0.18],[6,-1],[4.15,-2.19],[2.68,-3.79],[1.54,-5.69],[0.66,-7.8],[0,-10]]],"board":null}',1.79891218919953465465e+09);
CREATE TABLE invite (
	digest VARCHAR NOT NULL,
	expires_at DOUBLE NOT NULL,
	CONSTRAINT pk_invite PRIMARY KEY (digest)
);
CREATE TABLE media (
	id VARCHAR NOT NULL,
	course_id INTEGER,
	content_type VARCHAR NOT NULL,
	content BLOB NOT NULL,
	created_at DOUBLE NOT NULL,
	CONSTRAINT pk_media PRIMARY KEY (id),
	CONSTRAINT fk_media_course_id FOREIGN KEY(course_id) REFERENCES course (id) ON DELETE SET NULL
);
INSERT INTO "media" VALUES('6060a8c36129001dd3afc987ffc0d709',1,'audio/wav',X'524946462400000057415645666D74200000000000000000000000000000000000000000',1.79891218856353259083e+09);
CREATE TABLE member (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	course_id INTEGER NOT NULL,
	user_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	teaches BOOLEAN NOT NULL,
	listed BOOLEAN NOT NULL,
	CONSTRAINT fk_member_course_id FOREIGN KEY(course_id) REFERENCES course (id) ON DELETE CASCADE,
	CONSTRAINT uq_member_course_id_user_id UNIQUE (course_id, user_id)
);
INSERT INTO "member" VALUES(1,1,'t1','Name of t1',1,0);
INSERT INTO "member" VALUES(2,1,'p1','Name of p1',0,1);
INSERT INTO "member" VALUES(3,1,'p2','Name of p2',0,1);
INSERT INTO "member" VALUES(6,1,'p3','Name of p3',0,1);
CREATE TABLE passback (
	work_id INTEGER NOT NULL,
	platform_id INTEGER NOT NULL,
	state VARCHAR NOT NULL,
	reason VARCHAR NOT NULL,
	score DOUBLE NOT NULL,
	comment VARCHAR NOT NULL,
	forced BOOLEAN NOT NULL,
	stamp DOUBLE NOT NULL,
	due_at DOUBLE,
	failures INTEGER NOT NULL,
	posted_scores JSON NOT NULL,
	posted_comment VARCHAR NOT NULL,
	submitted BOOLEAN NOT NULL, submitted_at DOUBLE,
	CONSTRAINT pk_passback PRIMARY KEY (work_id),
	CONSTRAINT fk_passback_platform_id FOREIGN KEY(platform_id) REFERENCES platform (id) ON DELETE CASCADE,
	CONSTRAINT fk_passback_work_id FOREIGN KEY(work_id) REFERENCES work (id) ON DELETE CASCADE
);
INSERT INTO "passback" VALUES(1,1,'sent','',0.5,'',0,1798912189.0,NULL,0,'[0.5]','',1,1.79891218910614919665e+09);
INSERT INTO "passback" VALUES(3,1,'waiting','',0.4,'أحسنت',1,1798912189.0,1798912189.0,0,'[]','',0,NULL);
CREATE TABLE platform (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	issuer VARCHAR NOT NULL,
	client_id VARCHAR NOT NULL,
	deployments JSON NOT NULL,
	auth_url VARCHAR NOT NULL,
	token_url VARCHAR NOT NULL,
	jwks_url VARCHAR NOT NULL,
	token_audience VARCHAR,
	service_origins JSON NOT NULL,
	sender VARCHAR,
	busy_until DOUBLE NOT NULL,
	CONSTRAINT uq_platform_issuer_client_id UNIQUE (issuer, client_id)
);
INSERT INTO "platform" VALUES(1,'https://lms.invalid','client-1','["1"]','https://lms.invalid/auth','https://lms.invalid/token','https://lms.invalid/jwks',NULL,'[]',NULL,0.0);
CREATE TABLE run (
	id INTEGER NOT NULL,
	work_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	version_id INTEGER NOT NULL,
	steps JSON NOT NULL,
	score DOUBLE NOT NULL,
	ended BOOLEAN NOT NULL,
	CONSTRAINT pk_run PRIMARY KEY (id),
	CONSTRAINT fk_run_version_id FOREIGN KEY(version_id) REFERENCES version (id) ON DELETE CASCADE,
	CONSTRAINT fk_run_work_id FOREIGN KEY(work_id) REFERENCES work (id) ON DELETE CASCADE,
	CONSTRAINT uq_run_work_id_number_version_id UNIQUE (work_id, number, version_id)
);
INSERT INTO "run" VALUES(1,1,1,2,'[{"item":0,"part":null,"outcome":"right","claimed":"right"},{"item":1,"part":null,"outcome":"skipped","claimed":"skipped"}]',0.5,1);
INSERT INTO "run" VALUES(2,1,7,2,'[{"item":0,"part":null,"outcome":"right","claimed":"right"},{"item":1,"part":null,"outcome":"right","claimed":"right"}]',1.0,1);
INSERT INTO "run" VALUES(3,2,1,2,'[{"item":0,"part":null,"outcome":"right","claimed":"right"}]',0.5,0);
CREATE TABLE secret (
	name VARCHAR NOT NULL,
	value VARCHAR NOT NULL,
	CONSTRAINT pk_secret PRIMARY KEY (name)
);
CREATE TABLE signing_key (
	id VARCHAR NOT NULL,
	pem VARCHAR NOT NULL,
	signs_from DOUBLE NOT NULL,
	CONSTRAINT pk_signing_key PRIMARY KEY (id)
);
CREATE TABLE spent_nonce (
	nonce VARCHAR NOT NULL,
	spent_at DOUBLE NOT NULL,
	CONSTRAINT pk_spent_nonce PRIMARY KEY (nonce)
)
 WITHOUT ROWID

;
CREATE TABLE version (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	activity_id INTEGER NOT NULL,
	document JSON NOT NULL,
	created_at DOUBLE NOT NULL,
	CONSTRAINT fk_version_activity_id FOREIGN KEY(activity_id) REFERENCES activity (id) ON DELETE CASCADE
);
INSERT INTO "version" VALUES(1,1,'{"version":1,"title":"د ر","items":[{"text":"د","audio":"/media/6060a8c36129001dd3afc987ffc0d709"},{"text":"ر"}],"mode":"dictation","input":"any","attempts":3,"words":"letters","points":10,"keep":"first","strictness":"normal","strokeOrder":false,"dotShorthand":true}',1.79891218875730371472e+09);
INSERT INTO "version" VALUES(2,1,'{"version":1,"title":"د ر","items":[{"text":"د","audio":"/media/6060a8c36129001dd3afc987ffc0d709"},{"text":"ر"}],"mode":"dictation","input":"any","attempts":3,"words":"letters","points":20,"keep":"first","strictness":"normal","strokeOrder":false,"dotShorthand":true}',1.79891218878115892411e+09);
CREATE TABLE work (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	activity_id INTEGER NOT NULL,
	member_id INTEGER NOT NULL,
	first_version_id INTEGER NOT NULL,
	trial BOOLEAN NOT NULL,
	score DOUBLE,
	override DOUBLE,
	comment VARCHAR NOT NULL,
	written_at DOUBLE,
	settle_at DOUBLE,
	CONSTRAINT fk_work_activity_id FOREIGN KEY(activity_id) REFERENCES activity (id) ON DELETE CASCADE,
	CONSTRAINT fk_work_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE,
	CONSTRAINT uq_work_activity_id_member_id_trial UNIQUE (activity_id, member_id, trial)
);
INSERT INTO "work" VALUES(1,1,2,2,0,0.5,NULL,'',1.79891218918169140811e+09,NULL);
INSERT INTO "work" VALUES(2,1,3,2,0,NULL,NULL,'',1.7989121891996116638e+09,1.79891236919961166381e+09);
INSERT INTO "work" VALUES(3,1,6,2,0,NULL,0.4,'أحسنت',NULL,NULL);
CREATE INDEX ix_draft_course_id ON draft (course_id);
CREATE INDEX ix_media_course_id ON media (course_id);
CREATE INDEX ix_version_activity_id ON version (activity_id);
CREATE INDEX ix_work_member_id ON work (member_id);
CREATE INDEX ix_work_settle_at ON work (settle_at);
CREATE INDEX ix_passback_due_at ON passback (due_at);
CREATE INDEX ix_run_version_id ON run (version_id);
CREATE INDEX ix_attempt_run_id ON attempt (run_id);
CREATE INDEX ix_attempt_tally ON attempt (work_id, expected, outcome, confused, confused_with, counted, flag);
CREATE INDEX ix_ink_created_at ON ink (created_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('platform',1);
INSERT INTO "sqlite_sequence" VALUES('course',1);
INSERT INTO "sqlite_sequence" VALUES('activity',1);
INSERT INTO "sqlite_sequence" VALUES('member',6);
INSERT INTO "sqlite_sequence" VALUES('version',2);
INSERT INTO "sqlite_sequence" VALUES('work',3);
COMMIT;
