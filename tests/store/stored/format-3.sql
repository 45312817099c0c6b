BEGIN TRANSACTION;
CREATE TABLE admissions (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	open_link_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	CONSTRAINT pk_admissions PRIMARY KEY (id), 
	CONSTRAINT fk_admissions_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_admissions_open_link_id FOREIGN KEY(open_link_id) REFERENCES open_links (id)
);
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-31 04:48:08.715819',NULL);
CREATE TABLE alembic_version (
	version_num TEXT NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE consents (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_consents PRIMARY KEY (id), 
	CONSTRAINT fk_consents_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-31 04:48:09.013739');
CREATE TABLE exercise_answers (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	task_id INTEGER NOT NULL, 
	seconds FLOAT, 
	created_at DATETIME NOT NULL, 
	response JSON NOT NULL, 
	passed BOOLEAN NOT NULL, 
	overtaken BOOLEAN, 
	CONSTRAINT pk_exercise_answers PRIMARY KEY (id), 
	CONSTRAINT uq_exercise_answers_key UNIQUE ("key"), 
	CONSTRAINT fk_exercise_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "exercise_answers" VALUES(1,'54f58ab62537863e',2,NULL,'2026-12-31 04:48:08.792869','{"grade": "poor", "comment": "", "gaps": []}',0,NULL);
INSERT INTO "exercise_answers" VALUES(2,'395c211fff686f91',10,NULL,'2026-12-31 04:48:08.947774','{"grade": "poor", "comment": "", "gaps": []}',1,NULL);
INSERT INTO "exercise_answers" VALUES(3,'f0f0883d7b790051',13,4.1,'2026-12-31 04:48:09.027298','{"grade": "perfect", "comment": "", "gaps": []}',1,NULL);
CREATE TABLE exercises (
	id INTEGER NOT NULL, 
	purpose TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT NOT NULL, 
	texts JSON NOT NULL, 
	grades JSON NOT NULL, 
	explanation TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	retired_at DATETIME, 
	CONSTRAINT pk_exercises PRIMARY KEY (id)
);
INSERT INTO "exercises" VALUES(1,'practice','grading','','en','["A.", "B."]','["perfect"]','','2026-12-31 04:48:08.665187',NULL);
INSERT INTO "exercises" VALUES(2,'check','grading','','en','["One.", "Two."]','["poor"]','','2026-12-31 04:48:08.682767',NULL);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	trial TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "findings" VALUES(1,1,'first-given','{"title": "With the first sentence given", "rows": {"random": {"\u03c4": {"mean": 0.1111111111111111, "low": -0.6666666666666666, "high": 0.6666666666666666, "count": 3}, "\u03c4, first sentence given": {"mean": 0.7777777777777777, "low": 0.3333333333333333, "high": 1.0, "count": 3}}, "position": {"\u03c4": {"mean": 0.6666666666666666, "low": 0.3333333333333333, "high": 1.0, "count": 3}, "\u03c4, first sentence given": {"mean": 0.7777777777777777, "low": 0.6666666666666666, "high": 1.0, "count": 3}}}, "notes": ["A method that places one sentence after another goes on from the given one; any other has it moved to the front. Even a random order gains from that.", "An interval from fewer than 10 groups of topics tends to be too narrow, and from fewer than 3 it is undefined."], "signature": "sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:58ab5c4ce0|combine:any"}');
CREATE TABLE grade_answers (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	task_id INTEGER, 
	seconds FLOAT, 
	created_at DATETIME NOT NULL, 
	person_id INTEGER NOT NULL, 
	ordering_id INTEGER NOT NULL, 
	grade TEXT NOT NULL, 
	comment TEXT NOT NULL, 
	gaps JSON NOT NULL, 
	overtaken BOOLEAN, 
	CONSTRAINT pk_grade_answers PRIMARY KEY (id), 
	CONSTRAINT uq_grade_answers_key UNIQUE ("key"), 
	CONSTRAINT fk_grade_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id), 
	CONSTRAINT fk_grade_answers_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_grade_answers_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "grade_answers" VALUES(1,'26b340a09af23751',3,NULL,'2026-12-31 04:48:08.814675',5,5,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(2,'7dccc93a2e5d336f',4,NULL,'2026-12-31 04:48:08.843354',5,8,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(3,'d05aa0c4569f8425',5,NULL,'2026-12-31 04:48:08.861887',5,1,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(4,'e8772f452fc828d1',6,NULL,'2026-12-31 04:48:08.881481',5,4,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(5,'ab05c640f7a2ec5e',7,NULL,'2026-12-31 04:48:08.897797',5,6,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(6,'5773a50d8c313ad4',8,NULL,'2026-12-31 04:48:08.913945',5,2,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(7,'6bc3e21445e37f0e',9,NULL,'2026-12-31 04:48:08.932742',5,9,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(8,'9984de7c8ce21551',11,NULL,'2026-12-31 04:48:08.956915',5,7,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(9,'3e7a9c23c24a4c55',12,NULL,'2026-12-31 04:48:08.962715',5,3,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(10,'ad3c717e6a1b37c2',15,4.1,'2026-12-31 04:48:09.067756',4,5,'poor','café','[1]',NULL);
INSERT INTO "grade_answers" VALUES(11,'0f21d729a8b4ae93',16,4.1,'2026-12-31 04:48:09.081298',4,4,'perfect','café','[1]',NULL);
INSERT INTO "grade_answers" VALUES(12,'f2cabda85dd30727',17,4.1,'2026-12-31 04:48:09.093303',4,8,'poor','café','[1]',NULL);
INSERT INTO "grade_answers" VALUES(13,'a32b09323d1d6daa',18,4.1,'2026-12-31 04:48:09.105542',4,9,'perfect','café','[1]',NULL);
CREATE TABLE items (
	id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	topic_id INTEGER NOT NULL, 
	ordering_id INTEGER, 
	system TEXT NOT NULL, 
	"deferred" BOOLEAN NOT NULL, 
	open BOOLEAN NOT NULL, 
	taken INTEGER NOT NULL, 
	wanted BOOLEAN NOT NULL, 
	CONSTRAINT pk_items PRIMARY KEY (id), 
	CONSTRAINT uq_items_ordering_id UNIQUE (ordering_id), 
	CONSTRAINT fk_items_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT fk_items_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "items" VALUES(1,'ordering',1,NULL,'',0,1,2,1);
INSERT INTO "items" VALUES(2,'ordering',2,NULL,'',0,1,1,1);
INSERT INTO "items" VALUES(3,'ordering',3,NULL,'',0,1,1,1);
INSERT INTO "items" VALUES(4,'grading',1,4,'random',0,1,1,1);
INSERT INTO "items" VALUES(5,'grading',2,6,'random',0,1,1,1);
INSERT INTO "items" VALUES(6,'grading',3,7,'random',0,1,0,1);
INSERT INTO "items" VALUES(7,'grading',1,8,'position',0,1,1,1);
INSERT INTO "items" VALUES(8,'grading',2,9,'position',0,1,1,1);
INSERT INTO "items" VALUES(9,'grading',3,3,'position',0,1,0,1);
INSERT INTO "items" VALUES(10,'grading',1,1,'',0,1,0,1);
INSERT INTO "items" VALUES(11,'grading',2,2,'',0,1,1,1);
INSERT INTO "items" VALUES(12,'grading',1,5,'',0,1,1,1);
CREATE TABLE links (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	token_hash TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	browser TEXT, 
	CONSTRAINT pk_links PRIMARY KEY (id), 
	CONSTRAINT fk_links_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT uq_links_token_hash UNIQUE (token_hash)
);
INSERT INTO "links" VALUES(1,3,'6bfbe2c9f30e7e42c5d6501c3fe6bdabff8ea4a6ef36676a95c2f272727f750c','2026-12-31 04:48:07.141447',NULL,NULL);
INSERT INTO "links" VALUES(2,1,'19bcd382ed794f2f344d4c003aa4490d23f851a3776ea0880fbb766f7ce80637','2026-12-31 04:48:08.698260',NULL,NULL);
INSERT INTO "links" VALUES(3,4,'71aa23d6ae79f5df2476b8594ab4e4b9ba78bd467e64f0e6e3ec7fcc6648565e','2026-12-31 04:48:08.716108',NULL,'0c64eb8e7cb7b0cd');
INSERT INTO "links" VALUES(4,5,'e0dc90e4e36a1a4ee442ede44e3bfb67c1db255191ff5cb24b851e6f69cc6b70','2026-12-31 04:48:08.726840','2026-12-31 04:48:08.997665',NULL);
CREATE TABLE measures (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	higher_is_better BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_measures PRIMARY KEY (id), 
	CONSTRAINT uq_measures_name UNIQUE (name)
);
INSERT INTO "measures" VALUES(1,'fluency',1,'2026-12-31 04:48:07.771339');
INSERT INTO "measures" VALUES(2,'困惑度',0,'2026-12-31 04:48:07.772053');
CREATE TABLE open_links (
	id INTEGER NOT NULL, 
	token_hash TEXT NOT NULL, 
	roles JSON NOT NULL, 
	cap INTEGER NOT NULL, 
	for_prolific BOOLEAN NOT NULL, 
	completion_code TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_open_links PRIMARY KEY (id), 
	CONSTRAINT uq_open_links_token_hash UNIQUE (token_hash)
);
INSERT INTO "open_links" VALUES(1,'56d74f1a8822bdf7e614db66a42daa92ec64807d875cadcd77c82b9130be8997','["judge"]',5,0,'C0DE','2026-12-31 04:48:08.690047',NULL);
CREATE TABLE orderings (
	id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	sentence_ids JSON NOT NULL, 
	CONSTRAINT pk_orderings PRIMARY KEY (id), 
	CONSTRAINT uq_orderings_topic_id_digest UNIQUE (topic_id, digest), 
	CONSTRAINT fk_orderings_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id)
);
INSERT INTO "orderings" VALUES(1,1,'97d714066e643134782aa125696ce84977a2121eb9d91d1ced096a9f1efe63f4','["A2", "B0", "B7", "C5"]');
INSERT INTO "orderings" VALUES(2,2,'b9c6963b46bfc2e61d018d189482a430fc540dde4396795d37d83da3c876aa6c','["A1", "B1", "B7", "C6"]');
INSERT INTO "orderings" VALUES(3,3,'1a73ce9123a74f2c00c76166139e5b0fe4ef03b20a53dc0bd5c31c32359db0cf','["A2", "B2", "C3", "C7"]');
INSERT INTO "orderings" VALUES(4,1,'6244aed8c8d292803511c8accf01a40cd978352b39fc6900d2fac07119238da0','["C5", "B0", "B7", "A2"]');
INSERT INTO "orderings" VALUES(5,1,'b4f13b682c2e742002ea0b35747583967b5a32c094b8212abdc6544ed21acf42','["A2", "B7", "B0", "C5"]');
INSERT INTO "orderings" VALUES(6,2,'e1f5bc5701e399091cb21f69d9b61bff1b8d00f92c94552415be5544e0b449c8','["B1", "A1", "B7", "C6"]');
INSERT INTO "orderings" VALUES(7,3,'aa56ab83d224b83cf69161cde539b252ac860a82fd52a31977b3f9fa88ab5a5f','["B2", "C3", "A2", "C7"]');
INSERT INTO "orderings" VALUES(8,1,'1b1a2bb7b803badbffa907cf74dee2295c3e12577ffa629ef173c40b07e8c322','["B0", "A2", "C5", "B7"]');
INSERT INTO "orderings" VALUES(9,2,'3d252035602bd5bf11a4ee3a82256fb4add030c8b42c08fa6268f875bf21c81b','["A1", "B1", "C6", "B7"]');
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
	CONSTRAINT uq_outputs_method_run_id_topic_id UNIQUE (method, run_id, topic_id), 
	CONSTRAINT fk_outputs_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_outputs_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT fk_outputs_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "outputs" VALUES(1,1,'random',1,4,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(2,1,'random',2,6,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(3,1,'random',3,7,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(4,1,'position',1,8,'','[]','{"steps": [[[], ["B0"], {"place in the document": 1.0}, "Sentence 1 of B (2031-03-02)."], [["B0"], ["A2"], {"place in the document": 3.0}, "Sentence 3 of A (2031-03-01)."], [["B0", "A2"], ["C5"], {"place in the document": 6.0}, "Sentence 6 of C (2031-03-03)."], [["B0", "A2", "C5"], ["B7"], {"place in the document": 8.0}, "Sentence 8 of B (2031-03-02)."]], "edges": []}');
INSERT INTO "outputs" VALUES(5,1,'position',2,9,'','[]','{"steps": [[[], ["A1"], {"place in the document": 2.0}, "Sentence 2 of A (2031-03-01)."], [["A1"], ["B1"], {"place in the document": 2.0}, "Sentence 2 of B (2031-03-02)."], [["A1", "B1"], ["C6"], {"place in the document": 7.0}, "Sentence 7 of C (2031-03-03)."], [["A1", "B1", "C6"], ["B7"], {"place in the document": 8.0}, "Sentence 8 of B (2031-03-02)."]], "edges": []}');
INSERT INTO "outputs" VALUES(6,1,'position',3,3,'','[]','{"steps": [[[], ["A2"], {"place in the document": 3.0}, "Sentence 3 of A (2031-03-01)."], [["A2"], ["B2"], {"place in the document": 3.0}, "Sentence 3 of B (2031-03-02)."], [["A2", "B2"], ["C3"], {"place in the document": 4.0}, "Sentence 4 of C (2031-03-03)."], [["A2", "B2", "C3"], ["C7"], {"place in the document": 8.0}, "Sentence 8 of C (2031-03-03)."]], "edges": []}');
INSERT INTO "outputs" VALUES(7,2,'mine',1,4,'','[]','{"steps": [], "edges": []}');
CREATE TABLE people (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	exclusion TEXT, 
	worker_id TEXT, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_name UNIQUE (name), 
	CONSTRAINT uq_people_worker_id UNIQUE (worker_id)
);
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-31 04:48:07.047628',NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-31 04:48:07.102681',NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-31 04:48:07.138163',NULL,NULL);
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-31 04:48:08.715084',NULL,'5f3a9c');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-31 04:48:08.726466','always poor',NULL);
CREATE TABLE reference_answers (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	task_id INTEGER, 
	seconds FLOAT, 
	created_at DATETIME NOT NULL, 
	person_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	ordering_id INTEGER NOT NULL, 
	overtaken BOOLEAN, 
	CONSTRAINT pk_reference_answers PRIMARY KEY (id), 
	CONSTRAINT uq_reference_answers_key UNIQUE ("key"), 
	CONSTRAINT fk_reference_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id), 
	CONSTRAINT fk_reference_answers_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_reference_answers_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT fk_reference_answers_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "reference_answers" VALUES(1,'ee5aa13f4ccaa751918d197fc05477d1',NULL,NULL,'2026-12-31 04:48:07.103241',2,1,1,NULL);
INSERT INTO "reference_answers" VALUES(2,'b130cdf6f5a0b0bc7ec6448e79e7e140',NULL,NULL,'2026-12-31 04:48:07.103248',2,2,2,NULL);
INSERT INTO "reference_answers" VALUES(3,'5451be53b840a41acfaf10302c64c43e',NULL,NULL,'2026-12-31 04:48:07.103250',2,3,3,NULL);
INSERT INTO "reference_answers" VALUES(4,'dcd599a08d6f2ac1',1,NULL,'2026-12-31 04:48:07.417664',3,1,4,NULL);
INSERT INTO "reference_answers" VALUES(5,'9eca7dfa0b3a62ee',1,NULL,'2026-12-31 04:48:07.425862',3,1,5,NULL);
CREATE TABLE roles (
	person_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	CONSTRAINT pk_roles PRIMARY KEY (person_id, role), 
	CONSTRAINT fk_roles_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "roles" VALUES(1,'owner');
INSERT INTO "roles" VALUES(3,'annotator');
INSERT INTO "roles" VALUES(4,'judge');
INSERT INTO "roles" VALUES(5,'judge');
CREATE TABLE round_entries (
	id INTEGER NOT NULL, 
	round_id INTEGER NOT NULL, 
	ordering_id INTEGER NOT NULL, 
	output_id INTEGER, 
	reference_id INTEGER, 
	CONSTRAINT pk_round_entries PRIMARY KEY (id), 
	CONSTRAINT fk_round_entries_round_id FOREIGN KEY(round_id) REFERENCES rounds (id), 
	CONSTRAINT fk_round_entries_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT fk_round_entries_output_id FOREIGN KEY(output_id) REFERENCES outputs (id), 
	CONSTRAINT fk_round_entries_reference_id FOREIGN KEY(reference_id) REFERENCES reference_answers (id)
);
INSERT INTO "round_entries" VALUES(1,1,4,1,NULL);
INSERT INTO "round_entries" VALUES(2,1,6,2,NULL);
INSERT INTO "round_entries" VALUES(3,1,7,3,NULL);
INSERT INTO "round_entries" VALUES(4,1,8,4,NULL);
INSERT INTO "round_entries" VALUES(5,1,9,5,NULL);
INSERT INTO "round_entries" VALUES(6,1,3,6,NULL);
INSERT INTO "round_entries" VALUES(7,1,1,NULL,1);
INSERT INTO "round_entries" VALUES(8,1,2,NULL,2);
INSERT INTO "round_entries" VALUES(9,1,3,NULL,3);
INSERT INTO "round_entries" VALUES(10,1,5,NULL,5);
INSERT INTO "round_entries" VALUES(11,2,4,7,NULL);
INSERT INTO "round_entries" VALUES(12,2,1,NULL,1);
INSERT INTO "round_entries" VALUES(13,2,5,NULL,5);
INSERT INTO "round_entries" VALUES(14,3,8,4,NULL);
INSERT INTO "round_entries" VALUES(15,3,9,5,NULL);
INSERT INTO "round_entries" VALUES(16,3,3,6,NULL);
INSERT INTO "round_entries" VALUES(17,3,1,NULL,1);
INSERT INTO "round_entries" VALUES(18,3,2,NULL,2);
INSERT INTO "round_entries" VALUES(19,3,3,NULL,3);
INSERT INTO "round_entries" VALUES(20,3,5,NULL,5);
CREATE TABLE round_grades (
	round_id INTEGER NOT NULL, 
	grade_id INTEGER NOT NULL, 
	given_there BOOLEAN NOT NULL, 
	CONSTRAINT pk_round_grades PRIMARY KEY (grade_id, round_id), 
	CONSTRAINT fk_round_grades_round_id FOREIGN KEY(round_id) REFERENCES rounds (id), 
	CONSTRAINT fk_round_grades_grade_id FOREIGN KEY(grade_id) REFERENCES grade_answers (id)
);
INSERT INTO "round_grades" VALUES(1,1,1);
INSERT INTO "round_grades" VALUES(1,2,1);
INSERT INTO "round_grades" VALUES(1,3,1);
INSERT INTO "round_grades" VALUES(1,4,1);
INSERT INTO "round_grades" VALUES(1,5,1);
INSERT INTO "round_grades" VALUES(1,6,1);
INSERT INTO "round_grades" VALUES(1,7,1);
INSERT INTO "round_grades" VALUES(1,8,1);
INSERT INTO "round_grades" VALUES(1,9,1);
INSERT INTO "round_grades" VALUES(1,10,1);
INSERT INTO "round_grades" VALUES(1,11,1);
INSERT INTO "round_grades" VALUES(1,12,1);
INSERT INTO "round_grades" VALUES(1,13,1);
INSERT INTO "round_grades" VALUES(3,1,0);
INSERT INTO "round_grades" VALUES(3,2,0);
INSERT INTO "round_grades" VALUES(3,3,0);
INSERT INTO "round_grades" VALUES(3,6,0);
INSERT INTO "round_grades" VALUES(3,7,0);
INSERT INTO "round_grades" VALUES(3,9,0);
INSERT INTO "round_grades" VALUES(3,10,0);
INSERT INTO "round_grades" VALUES(3,12,0);
INSERT INTO "round_grades" VALUES(3,13,0);
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_rounds PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'2026-12-31 04:48:07.556737',NULL);
INSERT INTO "rounds" VALUES(2,'2026-12-31 04:48:07.748984','2026-12-31 04:48:07.814038');
INSERT INTO "rounds" VALUES(3,'2026-12-31 04:48:09.117739',NULL);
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:58ab5c4ce0','2026-12-31 04:48:07.454679','2026-12-31 04:48:07.566778','{"methods": {"random": {"method": "random", "settings": {}}, "position": {"method": "position", "settings": {}}}, "seed": 0, "folds": null, "trials": ["first-given"], "graded": null, "replace": [], "train": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-31 04:48:07.744522','2026-12-31 04:48:07.744543','{}');
CREATE TABLE scores (
	measure_id INTEGER NOT NULL, 
	ordering_id INTEGER NOT NULL, 
	value DOUBLE NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (measure_id, ordering_id), 
	CONSTRAINT fk_scores_measure_id FOREIGN KEY(measure_id) REFERENCES measures (id), 
	CONSTRAINT fk_scores_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "scores" VALUES(1,4,0.1);
INSERT INTO "scores" VALUES(1,6,-2.0e-30);
INSERT INTO "scores" VALUES(2,6,31.4159265358979);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('uid','291665822496ba04');
INSERT INTO "settings" VALUES('salt','32460cad1bca0b60');
INSERT INTO "settings" VALUES('protocol','{"consent":"Fine.","hold_minutes":30,"ordering":{"target":2,"pool":false,"most_each":null,"sources":true,"guidelines":"","fastest_seconds":15.0},"grading":{"target":3,"pool":false,"most_each":null,"sources":true,"guidelines":"Read slowly.","fastest_seconds":3.0}}');
INSERT INTO "settings" VALUES('wanted:ordering','3');
INSERT INTO "settings" VALUES('wanted:grading','9');
CREATE TABLE skips (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	task_id INTEGER NOT NULL, 
	seconds FLOAT, 
	created_at DATETIME NOT NULL, 
	reason TEXT NOT NULL, 
	overtaken BOOLEAN, 
	CONSTRAINT pk_skips PRIMARY KEY (id), 
	CONSTRAINT uq_skips_key UNIQUE ("key"), 
	CONSTRAINT fk_skips_task_id FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "skips" VALUES(1,'47c37ed2323871a2',14,4.1,'2026-12-31 04:48:09.041867','Damaged',NULL);
CREATE TABLE tasks (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	ordering_id INTEGER, 
	created_at DATETIME NOT NULL, 
	item_id INTEGER, 
	exercise_id INTEGER, 
	state TEXT NOT NULL, 
	held_until DATETIME, 
	ended_at DATETIME, 
	decided_at DATETIME, 
	browser TEXT, 
	CONSTRAINT pk_tasks PRIMARY KEY (id), 
	CONSTRAINT uq_tasks_person_id_kind_ordering_id UNIQUE (person_id, kind, ordering_id), 
	CONSTRAINT uq_tasks_key UNIQUE ("key"), 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_tasks_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT fk_tasks_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_tasks_exercise_id FOREIGN KEY(exercise_id) REFERENCES exercises (id)
);
INSERT INTO "tasks" VALUES(1,'aec77201360075a5858e29f2c2cc857e',3,'ordering',4,'2026-12-31 04:48:07.389687',1,NULL,'ended','2026-12-31 05:18:07.389238','2026-12-31 04:48:07.411405','2026-12-31 04:48:07.425724',NULL);
INSERT INTO "tasks" VALUES(2,'630aee5dcd1a6356be803e41942ec8d1',5,'grading',NULL,'2026-12-31 04:48:08.758147',NULL,1,'ended','2026-12-31 05:18:08.757872','2026-12-31 04:48:08.787004','2026-12-31 04:48:08.787004',NULL);
INSERT INTO "tasks" VALUES(3,'c70f1ca91d96fbe7f9619e5b9d91b987',5,'grading',5,'2026-12-31 04:48:08.769589',12,NULL,'ended','2026-12-31 05:18:08.769422','2026-12-31 04:48:08.812628','2026-12-31 04:48:08.812628',NULL);
INSERT INTO "tasks" VALUES(4,'39c50532ac405bf346da2e121dca9a63',5,'grading',8,'2026-12-31 04:48:08.770603',7,NULL,'ended','2026-12-31 05:18:08.770556','2026-12-31 04:48:08.843196','2026-12-31 04:48:08.843196',NULL);
INSERT INTO "tasks" VALUES(5,'ae8c9fff67fe12fc196db5a1be60d8aa',5,'grading',1,'2026-12-31 04:48:08.798396',10,NULL,'ended','2026-12-31 05:18:08.798347','2026-12-31 04:48:08.861744','2026-12-31 04:48:08.861744',NULL);
INSERT INTO "tasks" VALUES(6,'e298844e90ed92158e9d0f25cfe632ba',5,'grading',4,'2026-12-31 04:48:08.834435',4,NULL,'ended','2026-12-31 05:18:08.834380','2026-12-31 04:48:08.881342','2026-12-31 04:48:08.881342',NULL);
INSERT INTO "tasks" VALUES(7,'77bd5e298ec2fdbb4517b7a290b3dbbc',5,'grading',6,'2026-12-31 04:48:08.852067',5,NULL,'ended','2026-12-31 05:18:08.852014','2026-12-31 04:48:08.897619','2026-12-31 04:48:08.897619',NULL);
INSERT INTO "tasks" VALUES(8,'5c96ff31b9e2f4a9bc3ad8034dce75fd',5,'grading',2,'2026-12-31 04:48:08.873680',11,NULL,'ended','2026-12-31 05:18:08.873631','2026-12-31 04:48:08.913785','2026-12-31 04:48:08.913785',NULL);
INSERT INTO "tasks" VALUES(9,'a055ca7e93bc3bbe892006c170e882ef',5,'grading',9,'2026-12-31 04:48:08.886524',8,NULL,'ended','2026-12-31 05:18:08.886470','2026-12-31 04:48:08.932617','2026-12-31 04:48:08.932617',NULL);
INSERT INTO "tasks" VALUES(10,'aeb6b8f1db6d4fd696e2d145280bfc72',5,'grading',NULL,'2026-12-31 04:48:08.902418',NULL,2,'ended','2026-12-31 05:18:08.902379','2026-12-31 04:48:08.947649','2026-12-31 04:48:08.947649',NULL);
INSERT INTO "tasks" VALUES(11,'f7067c2e60d88eaed697284fde1f2ea2',5,'grading',7,'2026-12-31 04:48:08.927131',6,NULL,'ended','2026-12-31 05:18:08.927076','2026-12-31 04:48:08.956796','2026-12-31 04:48:08.956796',NULL);
INSERT INTO "tasks" VALUES(12,'0c5bc21fb2644167b50bcc1067c191cc',5,'grading',3,'2026-12-31 04:48:08.938795',9,NULL,'ended','2026-12-31 05:18:08.938752','2026-12-31 04:48:08.962604','2026-12-31 04:48:08.962604',NULL);
INSERT INTO "tasks" VALUES(13,'398f38a8868355671d3325f7e55a50bf',4,'grading',NULL,'2026-12-31 04:48:09.016356',NULL,1,'ended','2026-12-31 05:18:09.016327','2026-12-31 04:48:09.027172','2026-12-31 04:48:09.027172','0c64eb8e7cb7b0cd');
INSERT INTO "tasks" VALUES(14,'aa8f38fa41b4607787a707abe38077b4',4,'grading',1,'2026-12-31 04:48:09.021340',10,NULL,'ended','2026-12-31 05:18:09.021296','2026-12-31 04:48:09.039702',NULL,'0c64eb8e7cb7b0cd');
INSERT INTO "tasks" VALUES(15,'5584fce76c09611bdfccbdb99ef21eed',4,'grading',5,'2026-12-31 04:48:09.022018',12,NULL,'ended','2026-12-31 05:18:09.021980','2026-12-31 04:48:09.067588','2026-12-31 04:48:09.067588','0c64eb8e7cb7b0cd');
INSERT INTO "tasks" VALUES(16,'eaea14e60071e7aa78e781d9fec86229',4,'grading',4,'2026-12-31 04:48:09.034676',4,NULL,'ended','2026-12-31 05:18:09.034613','2026-12-31 04:48:09.081130','2026-12-31 04:48:09.081130','0c64eb8e7cb7b0cd');
INSERT INTO "tasks" VALUES(17,'f6d15335007f66f034f340d4d7f261af',4,'grading',8,'2026-12-31 04:48:09.060031',7,NULL,'ended','2026-12-31 05:18:09.059700','2026-12-31 04:48:09.093117','2026-12-31 04:48:09.093117','0c64eb8e7cb7b0cd');
INSERT INTO "tasks" VALUES(18,'749e1aa3b0910f7632b3eea0f7317871',4,'grading',9,'2026-12-31 04:48:09.078751',8,NULL,'ended','2026-12-31 05:18:09.078702','2026-12-31 04:48:09.105349','2026-12-31 04:48:09.105349','0c64eb8e7cb7b0cd');
INSERT INTO "tasks" VALUES(19,'006538ea52dfd9c61bf95da1f352f3b3',4,'grading',6,'2026-12-31 04:48:09.089437',5,NULL,'held','2026-12-31 05:18:09.089391',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(20,'578f4959d80d597a79c13f1c04fcc132',4,'grading',2,'2026-12-31 04:48:09.097060',11,NULL,'held','2026-12-31 05:18:09.097017',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(21,'07f415bba11153d879f4d365f7808e7e',4,'grading',NULL,'2026-12-31 04:48:09.149440',NULL,2,'held','2026-12-31 05:18:09.148142',NULL,NULL,NULL);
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
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-31 04:48:07.095460','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-31 04:48:07.095474','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-31 04:48:07.095479','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
CREATE TABLE withdrawals (
	topic_id INTEGER NOT NULL, 
	CONSTRAINT pk_withdrawals PRIMARY KEY (topic_id), 
	CONSTRAINT fk_withdrawals_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id)
);
CREATE INDEX ix_admissions_person_id ON admissions (person_id);
CREATE INDEX ix_consents_person_id ON consents (person_id);
CREATE INDEX ix_items_topic_id_kind ON items (topic_id, kind);
CREATE INDEX ix_items_kind_wanted_deferred_topic_id ON items (kind, wanted, "deferred", topic_id);
CREATE INDEX ix_tasks_item_id_person_id ON tasks (item_id, person_id);
CREATE INDEX ix_tasks_person_id_kind_state_ended_at_item_id ON tasks (person_id, kind, state, ended_at, item_id);
CREATE INDEX ix_tasks_exercise_id_person_id ON tasks (exercise_id, person_id);
CREATE INDEX ix_tasks_state_held_until ON tasks (state, held_until);
CREATE INDEX ix_reference_answers_topic_id ON reference_answers (topic_id);
CREATE INDEX ix_reference_answers_person_id_topic_id ON reference_answers (person_id, topic_id);
CREATE INDEX ix_grade_answers_ordering_id_person_id ON grade_answers (ordering_id, person_id);
CREATE INDEX ix_grade_answers_task_id_person_id ON grade_answers (task_id, person_id);
CREATE INDEX ix_grade_answers_person_id_ordering_id ON grade_answers (person_id, ordering_id);
CREATE INDEX ix_skips_task_id ON skips (task_id);
CREATE INDEX ix_exercise_answers_task_id ON exercise_answers (task_id);
CREATE INDEX ix_round_entries_ordering_id ON round_entries (ordering_id);
CREATE TRIGGER exercise_answers_no_update BEFORE UPDATE ON exercise_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER exercise_answers_no_delete BEFORE DELETE ON exercise_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER grade_answers_no_update BEFORE UPDATE ON grade_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER grade_answers_no_delete BEFORE DELETE ON grade_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER reference_answers_no_update BEFORE UPDATE ON reference_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER reference_answers_no_delete BEFORE DELETE ON reference_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER round_grades_no_update BEFORE UPDATE ON round_grades BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER round_grades_no_delete BEFORE DELETE ON round_grades BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER skips_no_update BEFORE UPDATE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER skips_no_delete BEFORE DELETE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
COMMIT;
