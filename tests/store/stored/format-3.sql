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
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-29 19:22:07.359862');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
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
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-29 19:22:07.450618');
CREATE TABLE exercise_answers (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	task_id INTEGER NOT NULL, 
	response JSON NOT NULL, 
	passed BOOLEAN NOT NULL, 
	seconds FLOAT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_exercise_answers PRIMARY KEY (id), 
	CONSTRAINT uq_exercise_answers_key UNIQUE ("key"), 
	CONSTRAINT fk_exercise_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "exercise_answers" VALUES(1,'c2688f73fe0d6266',2,'{"grade": "poor", "comment": "", "gaps": []}',0,NULL,'2026-12-29 19:22:07.382276');
INSERT INTO "exercise_answers" VALUES(2,'6b6a3d1a070e8769',6,'{"grade": "poor", "comment": "", "gaps": []}',1,NULL,'2026-12-29 19:22:07.408390');
INSERT INTO "exercise_answers" VALUES(3,'5034be0bc30535b7',12,'{"grade": "perfect", "comment": "", "gaps": []}',1,4.1,'2026-12-29 19:22:07.457743');
CREATE TABLE exercises (
	id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	role TEXT NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT NOT NULL, 
	texts JSON NOT NULL, 
	grades JSON NOT NULL, 
	explanation TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	retired_at DATETIME, 
	CONSTRAINT pk_exercises PRIMARY KEY (id)
);
INSERT INTO "exercises" VALUES(1,'practice','judge','','en','["A.", "B."]','["perfect"]','','2026-12-29 19:22:07.347957',NULL);
INSERT INTO "exercises" VALUES(2,'check','judge','','en','["One.", "Two."]','["poor"]','','2026-12-29 19:22:07.350406',NULL);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	trial TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "findings" VALUES(1,1,'first-given','{"title": "With the first sentence given", "rows": {"random": {"\u03c4": {"mean": 0.3333333333333333, "low": 0.0, "high": 0.6666666666666666, "count": 3}, "\u03c4, first sentence given": {"mean": 0.8333333333333334, "low": 0.5, "high": 1.0, "count": 3}}, "position": {"\u03c4": {"mean": 0.8888888888888888, "low": 0.6666666666666666, "high": 1.0, "count": 3}, "\u03c4, first sentence given": {"mean": 0.8888888888888888, "low": 0.6666666666666666, "high": 1.0, "count": 3}}}, "notes": ["A method that places one sentence after another goes on from the given one; any other has it moved to the front. Even a random order gains from that.", "An interval from fewer than 10 groups of topics tends to be too narrow, and from fewer than 3 it is undefined."], "signature": "sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:1d66da9902|combine:any"}');
CREATE TABLE grade_answers (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	ordering_id INTEGER NOT NULL, 
	grade TEXT NOT NULL, 
	task_id INTEGER, 
	seconds FLOAT, 
	created_at DATETIME NOT NULL, comment TEXT DEFAULT '' NOT NULL, gaps JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_grade_answers PRIMARY KEY (id), 
	CONSTRAINT fk_grade_answers_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_grade_answers_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT fk_grade_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id), 
	CONSTRAINT uq_grade_answers_key UNIQUE ("key")
);
INSERT INTO "grade_answers" VALUES(1,'43f37f1312bfeef5',5,5,'poor',3,NULL,'2026-12-29 19:22:07.389431','','[]');
INSERT INTO "grade_answers" VALUES(2,'312b39dceb0e015a',5,1,'poor',4,NULL,'2026-12-29 19:22:07.397367','','[]');
INSERT INTO "grade_answers" VALUES(3,'1f06c9a95d4087c7',5,6,'poor',5,NULL,'2026-12-29 19:22:07.402951','','[]');
INSERT INTO "grade_answers" VALUES(4,'7c9fc33a93a8f3f5',5,2,'poor',7,NULL,'2026-12-29 19:22:07.413213','','[]');
INSERT INTO "grade_answers" VALUES(5,'f624343e4b7909a7',5,7,'poor',8,NULL,'2026-12-29 19:22:07.418557','','[]');
INSERT INTO "grade_answers" VALUES(6,'243b13a8f986f1d2',5,9,'poor',9,NULL,'2026-12-29 19:22:07.423442','','[]');
INSERT INTO "grade_answers" VALUES(7,'3f8b422718bba1ab',5,8,'poor',10,NULL,'2026-12-29 19:22:07.426072','','[]');
INSERT INTO "grade_answers" VALUES(8,'3a29d670e97c03b7',5,3,'poor',11,NULL,'2026-12-29 19:22:07.428608','','[]');
INSERT INTO "grade_answers" VALUES(9,'c723151da49f7e38',4,5,'poor',14,4.1,'2026-12-29 19:22:07.470631','café','[1]');
INSERT INTO "grade_answers" VALUES(10,'65fe5a421e416e47',4,1,'perfect',15,4.1,'2026-12-29 19:22:07.476075','café','[1]');
INSERT INTO "grade_answers" VALUES(11,'0e179ed5e803856d',4,9,'poor',16,4.1,'2026-12-29 19:22:07.481472','café','[1]');
INSERT INTO "grade_answers" VALUES(12,'dd39d285e82ddb85',4,2,'perfect',17,4.1,'2026-12-29 19:22:07.487025','café','[1]');
CREATE TABLE items (
	id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	topic_id INTEGER NOT NULL, 
	ordering_id INTEGER, 
	system TEXT NOT NULL, 
	"deferred" BOOLEAN NOT NULL, 
	open BOOLEAN NOT NULL, 
	taken INTEGER NOT NULL, 
	wanted BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_items PRIMARY KEY (id), 
	CONSTRAINT uq_items_ordering_id UNIQUE (ordering_id), 
	CONSTRAINT fk_items_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT fk_items_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "items" VALUES(1,'annotator',1,NULL,'',0,1,2,1);
INSERT INTO "items" VALUES(2,'annotator',2,NULL,'',0,1,1,1);
INSERT INTO "items" VALUES(3,'annotator',3,NULL,'',0,1,1,1);
INSERT INTO "items" VALUES(4,'judge',1,6,'random',0,1,0,1);
INSERT INTO "items" VALUES(5,'judge',2,7,'random',0,1,1,1);
INSERT INTO "items" VALUES(6,'judge',3,8,'random',0,1,0,1);
INSERT INTO "items" VALUES(7,'judge',1,5,'position',0,1,1,1);
INSERT INTO "items" VALUES(8,'judge',2,9,'position',0,1,1,1);
INSERT INTO "items" VALUES(9,'judge',3,3,'position',0,1,1,1);
INSERT INTO "items" VALUES(10,'judge',1,1,'',0,1,1,1);
INSERT INTO "items" VALUES(11,'judge',2,2,'',0,1,1,1);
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
INSERT INTO "links" VALUES(1,3,'e299d3662de84b56d94b1c688d019e6f1ac9ddbcf55704613be8ad39786b3cb9','2026-12-29 19:22:06.687461',NULL);
INSERT INTO "links" VALUES(2,1,'df3ccf81499cbd2182b54d71360b56280ab08b366cbe5ffe59bfac7421c0c410','2026-12-29 19:22:07.354623',NULL);
INSERT INTO "links" VALUES(3,4,'5ebce3d74b92e12d9e67608a605e43669bef972d46e9d3ef9d8248914b6b07cf','2026-12-29 19:22:07.360251',NULL);
INSERT INTO "links" VALUES(4,5,'4918a7a002edcb7cacec09b6b2601f163cc2efab63003a0935d9b7620ff984c8','2026-12-29 19:22:07.362580','2026-12-29 19:22:07.442145');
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
INSERT INTO "open_links" VALUES(1,'dc3943ddb9ec01b5a5771bec70e8cf4a4bea806c894f543ab917adf399058c8d','["judge"]',5,0,'C0DE','2026-12-29 19:22:07.351950',NULL);
CREATE TABLE orderings (
	id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	sentence_ids JSON NOT NULL, 
	CONSTRAINT pk_orderings PRIMARY KEY (id), 
	CONSTRAINT fk_orderings_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT uq_orderings_topic_id_digest UNIQUE (topic_id, digest)
);
INSERT INTO "orderings" VALUES(1,1,'97d714066e643134782aa125696ce84977a2121eb9d91d1ced096a9f1efe63f4','["A2", "B0", "B7", "C5"]');
INSERT INTO "orderings" VALUES(2,2,'b9c6963b46bfc2e61d018d189482a430fc540dde4396795d37d83da3c876aa6c','["A1", "B1", "B7", "C6"]');
INSERT INTO "orderings" VALUES(3,3,'1a73ce9123a74f2c00c76166139e5b0fe4ef03b20a53dc0bd5c31c32359db0cf','["A2", "B2", "C3", "C7"]');
INSERT INTO "orderings" VALUES(4,1,'1bb3ca01e5795a503f13e2d7030d4c4393a4c410a61363dee68c427d16dda930','["B7", "C5", "A2", "B0"]');
INSERT INTO "orderings" VALUES(5,1,'1b1a2bb7b803badbffa907cf74dee2295c3e12577ffa629ef173c40b07e8c322','["B0", "A2", "C5", "B7"]');
INSERT INTO "orderings" VALUES(6,1,'6244aed8c8d292803511c8accf01a40cd978352b39fc6900d2fac07119238da0','["C5", "B0", "B7", "A2"]');
INSERT INTO "orderings" VALUES(7,2,'e1f5bc5701e399091cb21f69d9b61bff1b8d00f92c94552415be5544e0b449c8','["B1", "A1", "B7", "C6"]');
INSERT INTO "orderings" VALUES(8,3,'aa56ab83d224b83cf69161cde539b252ac860a82fd52a31977b3f9fa88ab5a5f','["B2", "C3", "A2", "C7"]');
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
	CONSTRAINT fk_outputs_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_outputs_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT fk_outputs_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT uq_outputs_method_run_id_topic_id UNIQUE (method, run_id, topic_id)
);
INSERT INTO "outputs" VALUES(1,1,'random',1,6,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(2,1,'random',2,7,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(3,1,'random',3,8,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(4,1,'position',1,5,'','[]','{"steps": [[[], ["B0"], {"place in the document": 1.0}, "Sentence 1 of B (2031-03-02)."], [["B0"], ["A2"], {"place in the document": 3.0}, "Sentence 3 of A (2031-03-01)."], [["B0", "A2"], ["C5"], {"place in the document": 6.0}, "Sentence 6 of C (2031-03-03)."], [["B0", "A2", "C5"], ["B7"], {"place in the document": 8.0}, "Sentence 8 of B (2031-03-02)."]], "edges": []}');
INSERT INTO "outputs" VALUES(5,1,'position',2,9,'','[]','{"steps": [[[], ["A1"], {"place in the document": 2.0}, "Sentence 2 of A (2031-03-01)."], [["A1"], ["B1"], {"place in the document": 2.0}, "Sentence 2 of B (2031-03-02)."], [["A1", "B1"], ["C6"], {"place in the document": 7.0}, "Sentence 7 of C (2031-03-03)."], [["A1", "B1", "C6"], ["B7"], {"place in the document": 8.0}, "Sentence 8 of B (2031-03-02)."]], "edges": []}');
INSERT INTO "outputs" VALUES(6,1,'position',3,3,'','[]','{"steps": [[[], ["A2"], {"place in the document": 3.0}, "Sentence 3 of A (2031-03-01)."], [["A2"], ["B2"], {"place in the document": 3.0}, "Sentence 3 of B (2031-03-02)."], [["A2", "B2"], ["C3"], {"place in the document": 4.0}, "Sentence 4 of C (2031-03-03)."], [["A2", "B2", "C3"], ["C7"], {"place in the document": 8.0}, "Sentence 8 of C (2031-03-03)."]], "edges": []}');
INSERT INTO "outputs" VALUES(7,2,'mine',1,6,'','[]','{"steps": [], "edges": []}');
CREATE TABLE "people" (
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
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-29 19:22:06',NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-29 19:22:06.668485',NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-29 19:22:06.686677',NULL,NULL);
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-29 19:22:07.358998',NULL,'5f3a9c');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-29 19:22:07.362140','always poor',NULL);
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
INSERT INTO "reference_answers" VALUES(1,'0a1c0bae52b9c59576cf604f1412ef30',2,1,1,NULL,NULL,'2026-12-29 19:22:06.670958');
INSERT INTO "reference_answers" VALUES(2,'7931a34e6301ada6bb0766d7e59a83b7',2,2,2,NULL,NULL,'2026-12-29 19:22:06.673744');
INSERT INTO "reference_answers" VALUES(3,'3b19f1c7d9642173ea88cfd4093d2429',2,3,3,NULL,NULL,'2026-12-29 19:22:06.675314');
INSERT INTO "reference_answers" VALUES(4,'ae2bb931a3e9d806',3,4,1,1,NULL,'2026-12-29 19:22:06.711910');
INSERT INTO "reference_answers" VALUES(5,'832e49557293510c',3,5,1,1,NULL,'2026-12-29 19:22:06.714867');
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
INSERT INTO "round_entries" VALUES(4,1,5,4,NULL);
INSERT INTO "round_entries" VALUES(5,1,9,5,NULL);
INSERT INTO "round_entries" VALUES(6,1,3,6,NULL);
INSERT INTO "round_entries" VALUES(7,1,1,NULL,1);
INSERT INTO "round_entries" VALUES(8,1,2,NULL,2);
INSERT INTO "round_entries" VALUES(9,1,3,NULL,3);
INSERT INTO "round_entries" VALUES(10,1,5,NULL,5);
INSERT INTO "round_entries" VALUES(11,2,6,7,NULL);
INSERT INTO "round_entries" VALUES(12,2,1,NULL,1);
INSERT INTO "round_entries" VALUES(13,2,5,NULL,5);
INSERT INTO "round_entries" VALUES(14,3,5,4,NULL);
INSERT INTO "round_entries" VALUES(15,3,9,5,NULL);
INSERT INTO "round_entries" VALUES(16,3,3,6,NULL);
INSERT INTO "round_entries" VALUES(17,3,1,NULL,1);
INSERT INTO "round_entries" VALUES(18,3,2,NULL,2);
INSERT INTO "round_entries" VALUES(19,3,3,NULL,3);
INSERT INTO "round_entries" VALUES(20,3,5,NULL,5);
CREATE TABLE round_grades (
	round_id INTEGER NOT NULL, 
	grade_id INTEGER NOT NULL, 
	CONSTRAINT pk_round_grades PRIMARY KEY (grade_id, round_id), 
	CONSTRAINT fk_round_grades_round_id FOREIGN KEY(round_id) REFERENCES rounds (id), 
	CONSTRAINT fk_round_grades_grade_id FOREIGN KEY(grade_id) REFERENCES grade_answers (id)
);
INSERT INTO "round_grades" VALUES(1,1);
INSERT INTO "round_grades" VALUES(1,2);
INSERT INTO "round_grades" VALUES(1,3);
INSERT INTO "round_grades" VALUES(1,4);
INSERT INTO "round_grades" VALUES(1,5);
INSERT INTO "round_grades" VALUES(1,6);
INSERT INTO "round_grades" VALUES(1,7);
INSERT INTO "round_grades" VALUES(1,8);
INSERT INTO "round_grades" VALUES(1,9);
INSERT INTO "round_grades" VALUES(1,10);
INSERT INTO "round_grades" VALUES(1,11);
INSERT INTO "round_grades" VALUES(1,12);
INSERT INTO "round_grades" VALUES(3,1);
INSERT INTO "round_grades" VALUES(3,2);
INSERT INTO "round_grades" VALUES(3,4);
INSERT INTO "round_grades" VALUES(3,6);
INSERT INTO "round_grades" VALUES(3,8);
INSERT INTO "round_grades" VALUES(3,9);
INSERT INTO "round_grades" VALUES(3,10);
INSERT INTO "round_grades" VALUES(3,11);
INSERT INTO "round_grades" VALUES(3,12);
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_rounds PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'2026-12-29 19:22:06.824484',NULL);
INSERT INTO "rounds" VALUES(2,'2026-12-29 19:22:06.843078','2026-12-29 19:22:06.847618');
INSERT INTO "rounds" VALUES(3,'2026-12-29 19:22:07.490099',NULL);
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:1d66da9902','2026-12-29 19:22:06.723794','2026-12-29 19:22:06.816973','{"methods": ["random", "position"], "seed": 0, "settings": {}, "folds": null, "train": null, "trials": ["first-given"], "graded": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-29 19:22:06.840643','2026-12-29 19:22:06.840650','{}');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('uid','28160cbf75cab00e');
INSERT INTO "settings" VALUES('salt','353ce45b4229128a');
INSERT INTO "settings" VALUES('protocol','{"ordering":{"target":2,"pool":false,"most_each":null,"sources":true,"guidelines":"","fastest_seconds":15.0},"grading":{"target":3,"pool":false,"most_each":null,"sources":true,"guidelines":"Read slowly.","fastest_seconds":3.0},"consent":"Fine.","hold_minutes":30}');
INSERT INTO "settings" VALUES('wanted:annotator','3');
INSERT INTO "settings" VALUES('wanted:judge','8');
CREATE TABLE skips (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	task_id INTEGER NOT NULL, 
	reason TEXT NOT NULL, 
	seconds FLOAT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_skips PRIMARY KEY (id), 
	CONSTRAINT uq_skips_key UNIQUE ("key"), 
	CONSTRAINT fk_skips_task_id FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "skips" VALUES(1,'f7da9b49955eb66a',13,'Damaged',4.1,'2026-12-29 19:22:07.464768');
CREATE TABLE "tasks" (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	ordering_id INTEGER, 
	created_at DATETIME NOT NULL, 
	item_id INTEGER, 
	exercise_id INTEGER, 
	state TEXT DEFAULT 'released' NOT NULL, 
	held_until DATETIME, 
	ended_at DATETIME, 
	CONSTRAINT pk_tasks PRIMARY KEY (id), 
	CONSTRAINT fk_tasks_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT uq_tasks_key UNIQUE ("key"), 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT uq_tasks_person_id_role_ordering_id UNIQUE (person_id, role, ordering_id), 
	CONSTRAINT fk_tasks_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_tasks_exercise_id FOREIGN KEY(exercise_id) REFERENCES exercises (id)
);
INSERT INTO "tasks" VALUES(1,'6bf251d1d2cc5bbd0168b4c3ae7c442e',3,'annotator',4,'2026-12-29 19:22:06.701357',1,NULL,'ended','2026-12-29 19:52:06.700924','2026-12-29 19:22:06.712827');
INSERT INTO "tasks" VALUES(2,'31fd23cc1921ec4d5f81d008f74f2e35',5,'judge',NULL,'2026-12-29 19:22:07.370733',NULL,1,'ended','2026-12-29 19:52:07.370476','2026-12-29 19:22:07.382496');
INSERT INTO "tasks" VALUES(3,'8c2103a7973a6269d08dbddf2f334b73',5,'judge',5,'2026-12-29 19:22:07.373472',7,NULL,'ended','2026-12-29 19:52:07.384133','2026-12-29 19:22:07.392079');
INSERT INTO "tasks" VALUES(4,'56573e0aa3243cffe83cff1ade7f5585',5,'judge',1,'2026-12-29 19:22:07.376252',10,NULL,'ended','2026-12-29 19:52:07.393962','2026-12-29 19:22:07.397525');
INSERT INTO "tasks" VALUES(5,'778e4168c10eee1c15733eceeba478d8',5,'judge',6,'2026-12-29 19:22:07.384998',4,NULL,'ended','2026-12-29 19:52:07.399380','2026-12-29 19:22:07.403130');
INSERT INTO "tasks" VALUES(6,'d13fdb9a0c94febd2c2f7f8af1563026',5,'judge',NULL,'2026-12-29 19:22:07.394850',NULL,2,'ended','2026-12-29 19:52:07.404848','2026-12-29 19:22:07.408468');
INSERT INTO "tasks" VALUES(7,'c3690a6d46e511947e7b0813568a44d4',5,'judge',2,'2026-12-29 19:22:07.400094',11,NULL,'ended','2026-12-29 19:52:07.410116','2026-12-29 19:22:07.413370');
INSERT INTO "tasks" VALUES(8,'35ada88952483fda09a40b85c6ee4bf5',5,'judge',7,'2026-12-29 19:22:07.405487',5,NULL,'ended','2026-12-29 19:52:07.415198','2026-12-29 19:22:07.418705');
INSERT INTO "tasks" VALUES(9,'802a4ef25acd68fde69221b7c7f2ca9a',5,'judge',9,'2026-12-29 19:22:07.410701',8,NULL,'ended','2026-12-29 19:52:07.420396','2026-12-29 19:22:07.423589');
INSERT INTO "tasks" VALUES(10,'690779550c7c6d7921d419e46d417db0',5,'judge',8,'2026-12-29 19:22:07.415886',6,NULL,'ended','2026-12-29 19:52:07.420396','2026-12-29 19:22:07.426221');
INSERT INTO "tasks" VALUES(11,'984fca22b94bc54cceb7d1938884a7ea',5,'judge',3,'2026-12-29 19:22:07.420959',9,NULL,'ended','2026-12-29 19:52:07.420929','2026-12-29 19:22:07.428757');
INSERT INTO "tasks" VALUES(12,'d0cab1526d7662f22c29a24b5eae79ae',4,'judge',NULL,'2026-12-29 19:22:07.452762',NULL,1,'ended','2026-12-29 19:52:07.452731','2026-12-29 19:22:07.457824');
INSERT INTO "tasks" VALUES(13,'4fe8222e83f9890deebb620242504e41',4,'judge',6,'2026-12-29 19:22:07.453867',4,NULL,'ended','2026-12-29 19:52:07.459555','2026-12-29 19:22:07.464905');
INSERT INTO "tasks" VALUES(14,'f68ecaacf3a75af8c6bb56ad6b81e17f',4,'judge',5,'2026-12-29 19:22:07.454695',7,NULL,'ended','2026-12-29 19:52:07.467059','2026-12-29 19:22:07.470805');
INSERT INTO "tasks" VALUES(15,'c7df85fa6994a1feb35dda0d54dbe61e',4,'judge',1,'2026-12-29 19:22:07.460418',10,NULL,'ended','2026-12-29 19:52:07.472625','2026-12-29 19:22:07.476233');
INSERT INTO "tasks" VALUES(16,'0a86fad3e1ecfa11d9d9ee0e37c8eb69',4,'judge',9,'2026-12-29 19:22:07.468050',8,NULL,'ended','2026-12-29 19:52:07.478022','2026-12-29 19:22:07.481619');
INSERT INTO "tasks" VALUES(17,'8c772613576043faa451b287ce48ffd7',4,'judge',2,'2026-12-29 19:22:07.473516',11,NULL,'ended','2026-12-29 19:52:07.483512','2026-12-29 19:22:07.487191');
INSERT INTO "tasks" VALUES(18,'04d8994635e593daf9f19d1bd84c668a',4,'judge',7,'2026-12-29 19:22:07.478871',5,NULL,'held','2026-12-29 19:52:07.495175',NULL);
INSERT INTO "tasks" VALUES(19,'38fe5677c605aa3ab5d59a819243592f',4,'judge',3,'2026-12-29 19:22:07.484470',9,NULL,'held','2026-12-29 19:52:07.495175',NULL);
INSERT INTO "tasks" VALUES(20,'0bbf8932e72c70c9d9c753826ec2415c',4,'judge',NULL,'2026-12-29 19:22:07.495922',NULL,2,'held','2026-12-29 19:52:07.495890',NULL);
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
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-29 19:22:06.666903','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-29 19:22:06.672704','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-29 19:22:06.674387','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
CREATE INDEX ix_reference_answers_person_id_topic_id ON reference_answers (person_id, topic_id);
CREATE TRIGGER reference_answers_no_update BEFORE UPDATE ON reference_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER reference_answers_no_delete BEFORE DELETE ON reference_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE INDEX ix_grade_answers_person_id_ordering_id ON grade_answers (person_id, ordering_id);
CREATE TRIGGER grade_answers_no_update BEFORE UPDATE ON grade_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER grade_answers_no_delete BEFORE DELETE ON grade_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE INDEX ix_consents_person_id ON consents (person_id);
CREATE INDEX ix_admissions_person_id ON admissions (person_id);
CREATE INDEX ix_items_role_wanted_deferred_topic_id ON items (role, wanted, "deferred", topic_id);
CREATE INDEX ix_items_topic_id_role ON items (topic_id, role);
CREATE INDEX ix_tasks_item_id_person_id ON tasks (item_id, person_id);
CREATE INDEX ix_tasks_exercise_id_person_id ON tasks (exercise_id, person_id);
CREATE INDEX ix_tasks_person_id_role_state_ended_at_item_id ON tasks (person_id, role, state, ended_at, item_id);
CREATE INDEX ix_tasks_state_held_until ON tasks (state, held_until);
CREATE INDEX ix_grade_answers_ordering_id_person_id ON grade_answers (ordering_id, person_id);
CREATE INDEX ix_grade_answers_task_id_person_id ON grade_answers (task_id, person_id);
CREATE INDEX ix_reference_answers_topic_id ON reference_answers (topic_id);
CREATE INDEX ix_skips_task_id ON skips (task_id);
CREATE TRIGGER skips_no_update BEFORE UPDATE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER skips_no_delete BEFORE DELETE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE INDEX ix_exercise_answers_task_id ON exercise_answers (task_id);
CREATE TRIGGER exercise_answers_no_update BEFORE UPDATE ON exercise_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER exercise_answers_no_delete BEFORE DELETE ON exercise_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE INDEX ix_round_entries_ordering_id ON round_entries (ordering_id);
CREATE TRIGGER round_grades_no_update BEFORE UPDATE ON round_grades BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER round_grades_no_delete BEFORE DELETE ON round_grades BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
COMMIT;
