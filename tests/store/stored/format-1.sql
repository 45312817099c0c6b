BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE findings (
	id INTEGER NOT NULL,
	run_id INTEGER NOT NULL,
	trial TEXT NOT NULL,
	content JSON NOT NULL,
	CONSTRAINT pk_findings PRIMARY KEY (id),
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
CREATE TABLE grade_answers (
	id INTEGER NOT NULL,
	"key" TEXT NOT NULL,
	person_id INTEGER NOT NULL,
	ordering_id INTEGER NOT NULL,
	grade TEXT NOT NULL,
	task_id INTEGER,
	seconds FLOAT,
	created_at DATETIME NOT NULL,
	CONSTRAINT pk_grade_answers PRIMARY KEY (id),
	CONSTRAINT fk_grade_answers_person_id FOREIGN KEY(person_id) REFERENCES people (id),
	CONSTRAINT fk_grade_answers_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id),
	CONSTRAINT fk_grade_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id),
	CONSTRAINT uq_grade_answers_key UNIQUE ("key")
);
INSERT INTO "grade_answers" VALUES(1,'89a2ee091d734135',4,3,'poor',3,4.5,'2026-12-25 10:47:16.276673');
CREATE TABLE links (
	id INTEGER NOT NULL,
	person_id INTEGER NOT NULL,
	token_hash TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	revoked_at DATETIME,
	CONSTRAINT pk_links PRIMARY KEY (id),
	CONSTRAINT fk_links_person_id FOREIGN KEY(person_id) REFERENCES people (id),
	CONSTRAINT uq_links_token_hash UNIQUE (token_hash)
);
INSERT INTO "links" VALUES(1,3,'50725788810aa83f39b128854a3ad6cea1fde405de79805787cdc304edd60b8a','2026-12-25 10:47:16.145808',NULL);
INSERT INTO "links" VALUES(2,4,'51e55278854c54ee19fd2f2c1b9580e9f78cd1e4ea51a412b980f68a2be44990','2026-12-25 10:47:16.254585',NULL);
CREATE TABLE orderings (
	id INTEGER NOT NULL,
	topic_id INTEGER NOT NULL,
	digest TEXT NOT NULL,
	sentence_ids JSON NOT NULL,
	CONSTRAINT pk_orderings PRIMARY KEY (id),
	CONSTRAINT fk_orderings_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id),
	CONSTRAINT uq_orderings_topic_id_digest UNIQUE (topic_id, digest)
);
INSERT INTO "orderings" VALUES(1,1,'083b63ded69731db42a4d16ae5c8fb6e90311fa07e5415b4617f660e694cc145','["s1", "s2", "s3"]');
INSERT INTO "orderings" VALUES(2,2,'083b63ded69731db42a4d16ae5c8fb6e90311fa07e5415b4617f660e694cc145','["s1", "s2", "s3"]');
INSERT INTO "orderings" VALUES(3,1,'838a39e6a6d7957b9ece23066e3f96df51fab334e8c84fcb8be129dcc049bf7d','["s2", "s1", "s3"]');
INSERT INTO "orderings" VALUES(4,2,'838a39e6a6d7957b9ece23066e3f96df51fab334e8c84fcb8be129dcc049bf7d','["s2", "s1", "s3"]');
INSERT INTO "orderings" VALUES(5,1,'19445f70e360558de47e21ba991a5312b0a2bec4a5823a83f7ec2c8d8c28cb57','["s2", "s3", "s1"]');
INSERT INTO "orderings" VALUES(6,2,'dd4e12b49139699d223645b038e8b1091924bd8fdde536e1954fa044a032a58d','["s3", "s2", "s1"]');
CREATE TABLE outputs (
	id INTEGER NOT NULL,
	run_id INTEGER NOT NULL,
	method TEXT NOT NULL,
	topic_id INTEGER NOT NULL,
	ordering_id INTEGER,
	failure TEXT NOT NULL,
	notes JSON NOT NULL,
	trace JSON NOT NULL,
	CONSTRAINT pk_outputs PRIMARY KEY (id),
	CONSTRAINT fk_outputs_run_id FOREIGN KEY(run_id) REFERENCES runs (id),
	CONSTRAINT fk_outputs_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id),
	CONSTRAINT fk_outputs_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id),
	CONSTRAINT uq_outputs_method_run_id_topic_id UNIQUE (method, run_id, topic_id)
);
INSERT INTO "outputs" VALUES(1,1,'random',1,5,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(2,1,'random',2,6,'','[]','{"steps": [], "edges": []}');
CREATE TABLE people (
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	origin TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	CONSTRAINT pk_people PRIMARY KEY (id),
	CONSTRAINT uq_people_name UNIQUE (name)
);
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-25 10:47:16');
INSERT INTO "people" VALUES(2,'r1','file','2026-12-25 10:47:16.135016');
INSERT INTO "people" VALUES(3,'Ann','invited','2026-12-25 10:47:16.144407');
INSERT INTO "people" VALUES(4,'Jo','invited','2026-12-25 10:47:16.254210');
CREATE TABLE reference_answers (
	id INTEGER NOT NULL,
	"key" TEXT NOT NULL,
	person_id INTEGER NOT NULL,
	ordering_id INTEGER NOT NULL,
	topic_id INTEGER NOT NULL,
	task_id INTEGER,
	seconds FLOAT,
	created_at DATETIME NOT NULL,
	CONSTRAINT pk_reference_answers PRIMARY KEY (id),
	CONSTRAINT fk_reference_answers_person_id FOREIGN KEY(person_id) REFERENCES people (id),
	CONSTRAINT fk_reference_answers_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id),
	CONSTRAINT fk_reference_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id),
	CONSTRAINT fk_reference_answers_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id),
	CONSTRAINT uq_reference_answers_key UNIQUE ("key")
);
INSERT INTO "reference_answers" VALUES(1,'fb971611ce6bea1f0b27e2077dbcaba3',2,1,1,NULL,NULL,'2026-12-25 10:47:16.138016');
INSERT INTO "reference_answers" VALUES(2,'5c7d2d1edaf5456b3d822011f64242fa',2,2,2,NULL,NULL,'2026-12-25 10:47:16.140014');
INSERT INTO "reference_answers" VALUES(3,'2581358e50c43d97',3,3,1,1,NULL,'2026-12-25 10:47:16.163099');
CREATE TABLE roles (
	person_id INTEGER NOT NULL,
	role TEXT NOT NULL,
	CONSTRAINT pk_roles PRIMARY KEY (person_id, role),
	CONSTRAINT fk_roles_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "roles" VALUES(1,'owner');
INSERT INTO "roles" VALUES(3,'annotator');
INSERT INTO "roles" VALUES(4,'judge');
CREATE TABLE runs (
	id INTEGER NOT NULL,
	status TEXT NOT NULL,
	methods JSON NOT NULL,
	seed TEXT NOT NULL,
	done INTEGER NOT NULL,
	total INTEGER NOT NULL,
	detail TEXT NOT NULL,
	signature TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	heard_at DATETIME NOT NULL,
	"plan" JSON NOT NULL,
	CONSTRAINT pk_runs PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES(1,'finished','["random"]','0',2,2,'','sentorder:0.1.0|methods:random|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:de9d2e6b03','2026-12-25 10:47:16.177903','2026-12-25 10:47:16.248562','{"methods": ["random"], "seed": 0, "settings": {}, "folds": null, "train": null, "trials": []}');
CREATE TABLE settings (
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('uid','cf75a0667cb9a23c');
INSERT INTO "settings" VALUES('salt','a98fa56d96a90bf7');
CREATE TABLE tasks (
	id INTEGER NOT NULL,
	"key" TEXT NOT NULL,
	person_id INTEGER NOT NULL,
	role TEXT NOT NULL,
	ordering_id INTEGER NOT NULL,
	created_at DATETIME NOT NULL,
	CONSTRAINT pk_tasks PRIMARY KEY (id),
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id),
	CONSTRAINT fk_tasks_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id),
	CONSTRAINT uq_tasks_key UNIQUE ("key"),
	CONSTRAINT uq_tasks_person_id_role_ordering_id UNIQUE (person_id, role, ordering_id)
);
INSERT INTO "tasks" VALUES(1,'f27290aa8924b56c22d20f090dc11c59',3,'annotator',3,'2026-12-25 10:47:16.157369');
INSERT INTO "tasks" VALUES(2,'a2d21fe79ace35cef9a29a98672c7761',3,'annotator',4,'2026-12-25 10:47:16.167274');
INSERT INTO "tasks" VALUES(3,'85164208e80e4a385f2edbe67db3a0dc',4,'judge',3,'2026-12-25 10:47:16.270870');
INSERT INTO "tasks" VALUES(4,'50473741ed63ee0e3d1d2de1838d51b1',4,'judge',5,'2026-12-25 10:47:16.286707');
CREATE TABLE topics (
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	size INTEGER NOT NULL,
	digest TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	content JSON NOT NULL,
	CONSTRAINT pk_topics PRIMARY KEY (id),
	CONSTRAINT uq_topics_name UNIQUE (name)
);
INSERT INTO "topics" VALUES(1,'flood',3,'df7257181bc59868ac658ea58660df4507ebfe3b8c4261d3621b5c3201a59d73','2026-12-25 10:47:16.132586','{"id": "flood", "group": "flood", "language": "en", "title": "", "documents": [], "sentences": [{"id": "s1", "text": "Rain fell.", "document": null, "index": null}, {"id": "s2", "text": "The river rose.", "document": null, "index": null}, {"id": "s3", "text": "Roads closed.", "document": null, "index": null}], "references": []}');
INSERT INTO "topics" VALUES(2,'vote',3,'558824aa4d50e0aa4c4a849df5c6ca51bbd49de6188048f292f06cd1a7428450','2026-12-25 10:47:16.138720','{"id": "vote", "group": "vote", "language": "en", "title": "", "documents": [], "sentences": [{"id": "s1", "text": "Votes came in.", "document": null, "index": null}, {"id": "s2", "text": "It was a tie.", "document": null, "index": null}, {"id": "s3", "text": "A coin decided.", "document": null, "index": null}], "references": []}');
CREATE INDEX ix_reference_answers_person_id_topic_id ON reference_answers (person_id, topic_id);
CREATE TRIGGER reference_answers_no_update BEFORE UPDATE ON reference_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER reference_answers_no_delete BEFORE DELETE ON reference_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE INDEX ix_grade_answers_person_id_ordering_id ON grade_answers (person_id, ordering_id);
CREATE TRIGGER grade_answers_no_update BEFORE UPDATE ON grade_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER grade_answers_no_delete BEFORE DELETE ON grade_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
COMMIT;
