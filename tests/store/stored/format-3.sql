BEGIN TRANSACTION;
CREATE TABLE admissions (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	open_link_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_admissions PRIMARY KEY (id), 
	CONSTRAINT fk_admissions_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_admissions_open_link_id FOREIGN KEY(open_link_id) REFERENCES open_links (id)
);
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-30 01:54:06.371084');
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
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-30 01:54:06.455501');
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
INSERT INTO "exercise_answers" VALUES(1,'554ec2935abb8966',2,NULL,'2026-12-30 01:54:06.393954','{"grade": "poor", "comment": "", "gaps": []}',0,NULL);
INSERT INTO "exercise_answers" VALUES(2,'8ee5fb66414e692d',9,NULL,'2026-12-30 01:54:06.425891','{"grade": "poor", "comment": "", "gaps": []}',1,NULL);
INSERT INTO "exercise_answers" VALUES(3,'e906a593c6df2f51',13,4.1,'2026-12-30 01:54:06.461724','{"grade": "perfect", "comment": "", "gaps": []}',1,NULL);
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
INSERT INTO "exercises" VALUES(1,'practice','grading','','en','["A.", "B."]','["perfect"]','','2026-12-30 01:54:06.361165',NULL);
INSERT INTO "exercises" VALUES(2,'check','grading','','en','["One.", "Two."]','["poor"]','','2026-12-30 01:54:06.363384',NULL);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	trial TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "findings" VALUES(1,1,'first-given','{"title": "With the first sentence given", "rows": {"random": {"\u03c4": {"mean": 0.3333333333333333, "low": 0.0, "high": 0.6666666666666666, "count": 3}, "\u03c4, first sentence given": {"mean": 0.7777777777777777, "low": 0.3333333333333333, "high": 1.0, "count": 3}}, "position": {"\u03c4": {"mean": 0.7777777777777777, "low": 0.6666666666666666, "high": 1.0, "count": 3}, "\u03c4, first sentence given": {"mean": 0.7777777777777777, "low": 0.6666666666666666, "high": 1.0, "count": 3}}}, "notes": ["A method that places one sentence after another goes on from the given one; any other has it moved to the front. Even a random order gains from that.", "An interval from fewer than 10 groups of topics tends to be too narrow, and from fewer than 3 it is undefined."], "signature": "sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:b99e2e62f8|combine:any"}');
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
INSERT INTO "grade_answers" VALUES(1,'1418275e1820eda0',3,NULL,'2026-12-30 01:54:06.399344',5,1,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(2,'a19100d61e59fe16',4,NULL,'2026-12-30 01:54:06.405673',5,5,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(3,'e8a0590c877f99fe',5,NULL,'2026-12-30 01:54:06.409716',5,6,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(4,'6719d29aa47bf783',6,NULL,'2026-12-30 01:54:06.413576',5,9,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(5,'fbface562645dac1',7,NULL,'2026-12-30 01:54:06.417634',5,10,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(6,'ee0ef2d8cf553a50',8,NULL,'2026-12-30 01:54:06.421421',5,7,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(7,'cec9265f79195da5',10,NULL,'2026-12-30 01:54:06.429292',5,2,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(8,'a5028d5d6e44324a',11,NULL,'2026-12-30 01:54:06.431886',5,8,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(9,'53b7d955c74c4c6b',12,NULL,'2026-12-30 01:54:06.434511',5,3,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(10,'5b4433b410e1c57a',15,4.1,'2026-12-30 01:54:06.473753',4,1,'poor','café','[1]',NULL);
INSERT INTO "grade_answers" VALUES(11,'047a44ce7925f4c6',16,4.1,'2026-12-30 01:54:06.478397',4,9,'perfect','café','[1]',NULL);
INSERT INTO "grade_answers" VALUES(12,'e7de143ab2c401be',17,4.1,'2026-12-30 01:54:06.483013',4,5,'poor','café','[1]',NULL);
INSERT INTO "grade_answers" VALUES(13,'1d96873012ca5b39',18,4.1,'2026-12-30 01:54:06.487608',4,2,'perfect','café','[1]',NULL);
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
INSERT INTO "items" VALUES(4,'grading',1,6,'random',0,1,0,1);
INSERT INTO "items" VALUES(5,'grading',2,7,'random',0,1,1,1);
INSERT INTO "items" VALUES(6,'grading',3,8,'random',0,1,0,1);
INSERT INTO "items" VALUES(7,'grading',1,9,'position',0,1,1,1);
INSERT INTO "items" VALUES(8,'grading',2,10,'position',0,1,1,1);
INSERT INTO "items" VALUES(9,'grading',3,3,'position',0,1,0,1);
INSERT INTO "items" VALUES(10,'grading',1,1,'',0,1,1,1);
INSERT INTO "items" VALUES(11,'grading',2,2,'',0,1,1,1);
INSERT INTO "items" VALUES(12,'grading',1,5,'',0,1,1,1);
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
INSERT INTO "links" VALUES(1,3,'1ec68a27c63a0b9806dd25eac31f6a4f82a9924955b8d6f07eb26844bca23b12','2026-12-30 01:54:05.140052',NULL);
INSERT INTO "links" VALUES(2,1,'74b89c5bb059127bd0c32e94f8e3ea199da3869c85a9e918f78b1c63117947c6','2026-12-30 01:54:06.365958',NULL);
INSERT INTO "links" VALUES(3,4,'c9c7b31ac59648463b425ebc6296a096dbc0c304e7a9869bd4434800b7934642','2026-12-30 01:54:06.371506',NULL);
INSERT INTO "links" VALUES(4,5,'5bcf865c4cf43e8f14a23f08b6b8db7a7c8b70f824ec3600989b9785e3dc1a3e','2026-12-30 01:54:06.373035','2026-12-30 01:54:06.449646');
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
INSERT INTO "open_links" VALUES(1,'3d2c726d250a2e3dc2e02b375961a2aa4fff3ac2991da4f3d35da4bb9f73ebf4','["judge"]',5,0,'C0DE','2026-12-30 01:54:06.364683',NULL);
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
INSERT INTO "orderings" VALUES(4,1,'001436448c26cd586c0df355b9dcefc80a12a585387cdb722375a34457d435c7','["C5", "A2", "B7", "B0"]');
INSERT INTO "orderings" VALUES(5,1,'14160fddcf19c956ae760a8bc40084b2de9d7be13670fe31d6be2f4222636391','["B0", "B7", "A2", "C5"]');
INSERT INTO "orderings" VALUES(6,1,'6244aed8c8d292803511c8accf01a40cd978352b39fc6900d2fac07119238da0','["C5", "B0", "B7", "A2"]');
INSERT INTO "orderings" VALUES(7,2,'e1f5bc5701e399091cb21f69d9b61bff1b8d00f92c94552415be5544e0b449c8','["B1", "A1", "B7", "C6"]');
INSERT INTO "orderings" VALUES(8,3,'aa56ab83d224b83cf69161cde539b252ac860a82fd52a31977b3f9fa88ab5a5f','["B2", "C3", "A2", "C7"]');
INSERT INTO "orderings" VALUES(9,1,'1b1a2bb7b803badbffa907cf74dee2295c3e12577ffa629ef173c40b07e8c322','["B0", "A2", "C5", "B7"]');
INSERT INTO "orderings" VALUES(10,2,'3d252035602bd5bf11a4ee3a82256fb4add030c8b42c08fa6268f875bf21c81b','["A1", "B1", "C6", "B7"]');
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
INSERT INTO "outputs" VALUES(1,1,'random',1,6,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(2,1,'random',2,7,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(3,1,'random',3,8,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(4,1,'position',1,9,'','[]','{"steps": [[[], ["B0"], {"place in the document": 1.0}, "Sentence 1 of B (2031-03-02)."], [["B0"], ["A2"], {"place in the document": 3.0}, "Sentence 3 of A (2031-03-01)."], [["B0", "A2"], ["C5"], {"place in the document": 6.0}, "Sentence 6 of C (2031-03-03)."], [["B0", "A2", "C5"], ["B7"], {"place in the document": 8.0}, "Sentence 8 of B (2031-03-02)."]], "edges": []}');
INSERT INTO "outputs" VALUES(5,1,'position',2,10,'','[]','{"steps": [[[], ["A1"], {"place in the document": 2.0}, "Sentence 2 of A (2031-03-01)."], [["A1"], ["B1"], {"place in the document": 2.0}, "Sentence 2 of B (2031-03-02)."], [["A1", "B1"], ["C6"], {"place in the document": 7.0}, "Sentence 7 of C (2031-03-03)."], [["A1", "B1", "C6"], ["B7"], {"place in the document": 8.0}, "Sentence 8 of B (2031-03-02)."]], "edges": []}');
INSERT INTO "outputs" VALUES(6,1,'position',3,3,'','[]','{"steps": [[[], ["A2"], {"place in the document": 3.0}, "Sentence 3 of A (2031-03-01)."], [["A2"], ["B2"], {"place in the document": 3.0}, "Sentence 3 of B (2031-03-02)."], [["A2", "B2"], ["C3"], {"place in the document": 4.0}, "Sentence 4 of C (2031-03-03)."], [["A2", "B2", "C3"], ["C7"], {"place in the document": 8.0}, "Sentence 8 of C (2031-03-03)."]], "edges": []}');
INSERT INTO "outputs" VALUES(7,2,'mine',1,6,'','[]','{"steps": [], "edges": []}');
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
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-30 01:54:05.090749',NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-30 01:54:05.114767',NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-30 01:54:05.139184',NULL,NULL);
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-30 01:54:06.370196',NULL,'5f3a9c');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-30 01:54:06.372711','always poor',NULL);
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
INSERT INTO "reference_answers" VALUES(1,'d5333f586eafdddd5b136e528ac70859',NULL,NULL,'2026-12-30 01:54:05.115816',2,1,1,NULL);
INSERT INTO "reference_answers" VALUES(2,'e7ee273f8188d1178727819450a3f10f',NULL,NULL,'2026-12-30 01:54:05.115826',2,2,2,NULL);
INSERT INTO "reference_answers" VALUES(3,'3ce40a1043cd3b1495eccdb2b305c0e6',NULL,NULL,'2026-12-30 01:54:05.115832',2,3,3,NULL);
INSERT INTO "reference_answers" VALUES(4,'8594c8ba5ff9640b',1,NULL,'2026-12-30 01:54:05.170655',3,1,4,NULL);
INSERT INTO "reference_answers" VALUES(5,'670497f670bbcfa9',1,NULL,'2026-12-30 01:54:05.174795',3,1,5,NULL);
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
INSERT INTO "round_entries" VALUES(1,1,6,1,NULL);
INSERT INTO "round_entries" VALUES(2,1,7,2,NULL);
INSERT INTO "round_entries" VALUES(3,1,8,3,NULL);
INSERT INTO "round_entries" VALUES(4,1,9,4,NULL);
INSERT INTO "round_entries" VALUES(5,1,10,5,NULL);
INSERT INTO "round_entries" VALUES(6,1,3,6,NULL);
INSERT INTO "round_entries" VALUES(7,1,1,NULL,1);
INSERT INTO "round_entries" VALUES(8,1,2,NULL,2);
INSERT INTO "round_entries" VALUES(9,1,3,NULL,3);
INSERT INTO "round_entries" VALUES(10,1,5,NULL,5);
INSERT INTO "round_entries" VALUES(11,2,6,7,NULL);
INSERT INTO "round_entries" VALUES(12,2,1,NULL,1);
INSERT INTO "round_entries" VALUES(13,2,5,NULL,5);
INSERT INTO "round_entries" VALUES(14,3,9,4,NULL);
INSERT INTO "round_entries" VALUES(15,3,10,5,NULL);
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
INSERT INTO "round_grades" VALUES(3,4,0);
INSERT INTO "round_grades" VALUES(3,5,0);
INSERT INTO "round_grades" VALUES(3,7,0);
INSERT INTO "round_grades" VALUES(3,9,0);
INSERT INTO "round_grades" VALUES(3,10,0);
INSERT INTO "round_grades" VALUES(3,11,0);
INSERT INTO "round_grades" VALUES(3,12,0);
INSERT INTO "round_grades" VALUES(3,13,0);
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_rounds PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'2026-12-30 01:54:05.335736',NULL);
INSERT INTO "rounds" VALUES(2,'2026-12-30 01:54:05.619054','2026-12-30 01:54:05.624694');
INSERT INTO "rounds" VALUES(3,'2026-12-30 01:54:06.491293',NULL);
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:b99e2e62f8','2026-12-30 01:54:05.195042','2026-12-30 01:54:05.350667','{"methods": {"random": {"method": "random", "settings": {}}, "position": {"method": "position", "settings": {}}}, "seed": 0, "folds": null, "trials": ["first-given"], "graded": null, "replace": [], "train": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-30 01:54:05.615186','2026-12-30 01:54:05.615196','{}');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('uid','40b4ac68e1d1761e');
INSERT INTO "settings" VALUES('salt','9454844d0e852d63');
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
INSERT INTO "skips" VALUES(1,'414a1ea62b5dca73',14,4.1,'2026-12-30 01:54:06.466954','Damaged',NULL);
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
	CONSTRAINT pk_tasks PRIMARY KEY (id), 
	CONSTRAINT uq_tasks_person_id_kind_ordering_id UNIQUE (person_id, kind, ordering_id), 
	CONSTRAINT uq_tasks_key UNIQUE ("key"), 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_tasks_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT fk_tasks_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_tasks_exercise_id FOREIGN KEY(exercise_id) REFERENCES exercises (id)
);
INSERT INTO "tasks" VALUES(1,'e38efd53b76e7dd6a303e632d69b9456',3,'ordering',4,'2026-12-30 01:54:05.159917',1,NULL,'ended','2026-12-30 02:24:05.159543','2026-12-30 01:54:05.168659','2026-12-30 01:54:05.174652');
INSERT INTO "tasks" VALUES(2,'0525a297ec1aecf8a7e8bb11ad0bc669',5,'grading',NULL,'2026-12-30 01:54:06.385318',NULL,1,'ended','2026-12-30 02:24:06.384995','2026-12-30 01:54:06.392382','2026-12-30 01:54:06.392382');
INSERT INTO "tasks" VALUES(3,'e6d8c90c382a77c31da48238265e8860',5,'grading',1,'2026-12-30 01:54:06.388588',10,NULL,'ended','2026-12-30 02:24:06.388538','2026-12-30 01:54:06.397525','2026-12-30 01:54:06.397525');
INSERT INTO "tasks" VALUES(4,'ea8f66e23c9e0b18ad51e747a16b0423',5,'grading',5,'2026-12-30 01:54:06.389466',12,NULL,'ended','2026-12-30 02:24:06.389427','2026-12-30 01:54:06.405561','2026-12-30 01:54:06.405561');
INSERT INTO "tasks" VALUES(5,'fbf17788bf91987e15c0427c1faff5aa',5,'grading',6,'2026-12-30 01:54:06.396069',4,NULL,'ended','2026-12-30 02:24:06.396028','2026-12-30 01:54:06.409606','2026-12-30 01:54:06.409606');
INSERT INTO "tasks" VALUES(6,'9e07cf949659082c1455006ce0b1ec6f',5,'grading',9,'2026-12-30 01:54:06.404165',7,NULL,'ended','2026-12-30 02:24:06.404098','2026-12-30 01:54:06.413466','2026-12-30 01:54:06.413466');
INSERT INTO "tasks" VALUES(7,'6a917acdc968a6abe56870d082d11ec7',5,'grading',10,'2026-12-30 01:54:06.407849',8,NULL,'ended','2026-12-30 02:24:06.407809','2026-12-30 01:54:06.417522','2026-12-30 01:54:06.417522');
INSERT INTO "tasks" VALUES(8,'4335d0f59131e5dcf16ce852ac25921c',5,'grading',7,'2026-12-30 01:54:06.411896',5,NULL,'ended','2026-12-30 02:24:06.411855','2026-12-30 01:54:06.421313','2026-12-30 01:54:06.421313');
INSERT INTO "tasks" VALUES(9,'f63f0d376f9d7f36ec67efe7bb7450aa',5,'grading',NULL,'2026-12-30 01:54:06.415754',NULL,2,'ended','2026-12-30 02:24:06.415719','2026-12-30 01:54:06.425772','2026-12-30 01:54:06.425772');
INSERT INTO "tasks" VALUES(10,'2cd5fa98835cba1d500b50a1f8e99a22',5,'grading',2,'2026-12-30 01:54:06.419537',11,NULL,'ended','2026-12-30 02:24:06.419499','2026-12-30 01:54:06.429181','2026-12-30 01:54:06.429181');
INSERT INTO "tasks" VALUES(11,'03a6ec9fbfcbd7b64f3bb987d90d3cda',5,'grading',8,'2026-12-30 01:54:06.423551',6,NULL,'ended','2026-12-30 02:24:06.423515','2026-12-30 01:54:06.431780','2026-12-30 01:54:06.431780');
INSERT INTO "tasks" VALUES(12,'ce1a29d58543d65830376caf9f05f986',5,'grading',3,'2026-12-30 01:54:06.427671',9,NULL,'ended','2026-12-30 02:24:06.427636','2026-12-30 01:54:06.434408','2026-12-30 01:54:06.434408');
INSERT INTO "tasks" VALUES(13,'e27a6534d6ebec6a2cf1c4264ee6020d',4,'grading',NULL,'2026-12-30 01:54:06.457563',NULL,1,'ended','2026-12-30 02:24:06.457526','2026-12-30 01:54:06.461594','2026-12-30 01:54:06.461594');
INSERT INTO "tasks" VALUES(14,'4023770b7b8f71c9edaf8ba2f6cd59af',4,'grading',6,'2026-12-30 01:54:06.458510',4,NULL,'ended','2026-12-30 02:24:06.458466','2026-12-30 01:54:06.465454',NULL);
INSERT INTO "tasks" VALUES(15,'76ff1bc35a9fbb7edd7a6e89ccdcde7e',4,'grading',1,'2026-12-30 01:54:06.459336',10,NULL,'ended','2026-12-30 02:24:06.459298','2026-12-30 01:54:06.473612','2026-12-30 01:54:06.473612');
INSERT INTO "tasks" VALUES(16,'c15fd2e0e21d3ce8b51f74a115bf961d',4,'grading',9,'2026-12-30 01:54:06.463847',7,NULL,'ended','2026-12-30 02:24:06.463808','2026-12-30 01:54:06.478266','2026-12-30 01:54:06.478266');
INSERT INTO "tasks" VALUES(17,'ef1b6f70ffa66817254922c0effda04f',4,'grading',5,'2026-12-30 01:54:06.471883',12,NULL,'ended','2026-12-30 02:24:06.471840','2026-12-30 01:54:06.482879','2026-12-30 01:54:06.482879');
INSERT INTO "tasks" VALUES(18,'4b14a339217d02906e22112fcf0facbc',4,'grading',2,'2026-12-30 01:54:06.476451',11,NULL,'ended','2026-12-30 02:24:06.476381','2026-12-30 01:54:06.487481','2026-12-30 01:54:06.487481');
INSERT INTO "tasks" VALUES(19,'911fcbf7eb076e5214030d59795ba87f',4,'grading',10,'2026-12-30 01:54:06.481055',8,NULL,'held','2026-12-30 02:24:06.481008',NULL,NULL);
INSERT INTO "tasks" VALUES(20,'afd806ed417c823c8b1d41a9d7beb641',4,'grading',7,'2026-12-30 01:54:06.485675',5,NULL,'held','2026-12-30 02:24:06.485629',NULL,NULL);
INSERT INTO "tasks" VALUES(21,'05cd1784eeb472e1cd20706c4ca41e67',4,'grading',NULL,'2026-12-30 01:54:06.497715',NULL,2,'held','2026-12-30 02:24:06.497676',NULL,NULL);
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
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-30 01:54:05.108951','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-30 01:54:05.108967','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-30 01:54:05.108973','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
CREATE INDEX ix_admissions_person_id ON admissions (person_id);
CREATE INDEX ix_consents_person_id ON consents (person_id);
CREATE INDEX ix_items_kind_wanted_deferred_topic_id ON items (kind, wanted, "deferred", topic_id);
CREATE INDEX ix_items_topic_id_kind ON items (topic_id, kind);
CREATE INDEX ix_tasks_item_id_person_id ON tasks (item_id, person_id);
CREATE INDEX ix_tasks_person_id_kind_state_ended_at_item_id ON tasks (person_id, kind, state, ended_at, item_id);
CREATE INDEX ix_tasks_exercise_id_person_id ON tasks (exercise_id, person_id);
CREATE INDEX ix_tasks_state_held_until ON tasks (state, held_until);
CREATE INDEX ix_reference_answers_topic_id ON reference_answers (topic_id);
CREATE INDEX ix_reference_answers_person_id_topic_id ON reference_answers (person_id, topic_id);
CREATE INDEX ix_grade_answers_task_id_person_id ON grade_answers (task_id, person_id);
CREATE INDEX ix_grade_answers_person_id_ordering_id ON grade_answers (person_id, ordering_id);
CREATE INDEX ix_grade_answers_ordering_id_person_id ON grade_answers (ordering_id, person_id);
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
