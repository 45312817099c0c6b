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
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-30 05:28:12.418793',NULL);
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
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-30 05:28:12.521307');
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
INSERT INTO "exercise_answers" VALUES(1,'2e88a91d6920f36b',2,NULL,'2026-12-30 05:28:12.445499','{"grade": "poor", "comment": "", "gaps": []}',0,NULL);
INSERT INTO "exercise_answers" VALUES(2,'cb8c6b1f9faffa99',11,NULL,'2026-12-30 05:28:12.494189','{"grade": "poor", "comment": "", "gaps": []}',1,NULL);
INSERT INTO "exercise_answers" VALUES(3,'3c73c299ac1cd5aa',13,4.1,'2026-12-30 05:28:12.527872','{"grade": "perfect", "comment": "", "gaps": []}',1,NULL);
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
INSERT INTO "exercises" VALUES(1,'practice','grading','','en','["A.", "B."]','["perfect"]','','2026-12-30 05:28:12.404948',NULL);
INSERT INTO "exercises" VALUES(2,'check','grading','','en','["One.", "Two."]','["poor"]','','2026-12-30 05:28:12.407752',NULL);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	trial TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "findings" VALUES(1,1,'first-given','{"title": "With the first sentence given", "rows": {"random": {"\u03c4": {"mean": 0.4444444444444444, "low": 0.3333333333333333, "high": 0.6666666666666666, "count": 3}, "\u03c4, first sentence given": {"mean": 0.8333333333333334, "low": 0.5, "high": 1.0, "count": 3}}, "position": {"\u03c4": {"mean": 0.7777777777777777, "low": 0.6666666666666666, "high": 1.0, "count": 3}, "\u03c4, first sentence given": {"mean": 0.8333333333333334, "low": 0.6666666666666666, "high": 1.0, "count": 3}}}, "notes": ["A method that places one sentence after another goes on from the given one; any other has it moved to the front. Even a random order gains from that.", "An interval from fewer than 10 groups of topics tends to be too narrow, and from fewer than 3 it is undefined."], "signature": "sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:bfc862f408|combine:any"}');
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
INSERT INTO "grade_answers" VALUES(1,'74efc4d702c0633f',3,NULL,'2026-12-30 05:28:12.452131',5,5,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(2,'f4ec767bf91192b4',4,NULL,'2026-12-30 05:28:12.460051',5,9,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(3,'e0101db267c1d65e',5,NULL,'2026-12-30 05:28:12.467354',5,1,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(4,'a8eb71f5dd849fc9',6,NULL,'2026-12-30 05:28:12.471713',5,6,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(5,'d9c182dd804c50bd',7,NULL,'2026-12-30 05:28:12.476298',5,7,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(6,'933e398b2687e7b4',8,NULL,'2026-12-30 05:28:12.480926',5,2,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(7,'87a039f1a1fe6cfc',9,NULL,'2026-12-30 05:28:12.485637',5,10,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(8,'f6e2366e2d86a5cf',10,NULL,'2026-12-30 05:28:12.490225',5,3,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(9,'ced39c0cc1f70503',12,NULL,'2026-12-30 05:28:12.497176',5,8,'poor','','[]',NULL);
INSERT INTO "grade_answers" VALUES(10,'48d2a325b5ed9190',15,4.1,'2026-12-30 05:28:12.541931',4,5,'poor','café','[1]',NULL);
INSERT INTO "grade_answers" VALUES(11,'9044b43b0311287e',16,4.1,'2026-12-30 05:28:12.546685',4,6,'perfect','café','[1]',NULL);
INSERT INTO "grade_answers" VALUES(12,'5ab40165178002b3',17,4.1,'2026-12-30 05:28:12.551772',4,9,'poor','café','[1]',NULL);
INSERT INTO "grade_answers" VALUES(13,'f9d2946798f5ef97',18,4.1,'2026-12-30 05:28:12.556520',4,10,'perfect','café','[1]',NULL);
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
INSERT INTO "items" VALUES(4,'grading',1,6,'random',0,1,1,1);
INSERT INTO "items" VALUES(5,'grading',2,7,'random',0,1,1,1);
INSERT INTO "items" VALUES(6,'grading',3,8,'random',0,1,0,1);
INSERT INTO "items" VALUES(7,'grading',1,9,'position',0,1,1,1);
INSERT INTO "items" VALUES(8,'grading',2,10,'position',0,1,1,1);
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
INSERT INTO "links" VALUES(1,3,'a4f428cc14351f0a322d564f8e098651a9e1c95b1ac2b9958c363dd003cd0216','2026-12-30 05:28:11.464942',NULL,NULL);
INSERT INTO "links" VALUES(2,1,'fe62410a0e9f7da00a6564b31e115e34a1e20b11e1390e05980a8c3ef9dfb839','2026-12-30 05:28:12.411743',NULL,NULL);
INSERT INTO "links" VALUES(3,4,'283ed50a82c4b26f66efd42c2f536f3a309dc11e7e08a25ff038308be80eecea','2026-12-30 05:28:12.419233',NULL,'f8d4c98ba714f0c6');
INSERT INTO "links" VALUES(4,5,'c5940313aad601e0a83316644ed3965a6ba40e65902cae38b8ccfd45b0343a90','2026-12-30 05:28:12.421520','2026-12-30 05:28:12.514689',NULL);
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
INSERT INTO "open_links" VALUES(1,'8a7cf70d06eba43a444ea638878cfd6c522949ce038ee4fa815f55f760d62bb5','["judge"]',5,0,'C0DE','2026-12-30 05:28:12.409521',NULL);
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
INSERT INTO "orderings" VALUES(4,1,'d4e6a064de2419d1ace3733f2fd9d4a2bcc8329cf0c25533bcd026a8e0f13058','["A2", "C5", "B0", "B7"]');
INSERT INTO "orderings" VALUES(5,1,'bddbdc517ca4a0d3f90e5e4689534db7a335612cb0f51ef4ad5ee233202b2b4c','["B7", "B0", "C5", "A2"]');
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
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-30 05:28:11.429456',NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-30 05:28:11.446961',NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-30 05:28:11.464151',NULL,NULL);
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-30 05:28:12.417836',NULL,'5f3a9c');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-30 05:28:12.421187','always poor',NULL);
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
INSERT INTO "reference_answers" VALUES(1,'c71d02e4a837814a30e635acc82a136c',NULL,NULL,'2026-12-30 05:28:11.447573',2,1,1,NULL);
INSERT INTO "reference_answers" VALUES(2,'df18e2812a8f261471aa9c599f202df3',NULL,NULL,'2026-12-30 05:28:11.447580',2,2,2,NULL);
INSERT INTO "reference_answers" VALUES(3,'58408746b148d6ddeb021502f562df44',NULL,NULL,'2026-12-30 05:28:11.447583',2,3,3,NULL);
INSERT INTO "reference_answers" VALUES(4,'343922c15b9c039d',1,NULL,'2026-12-30 05:28:11.590795',3,1,4,NULL);
INSERT INTO "reference_answers" VALUES(5,'5c6a348359104b6a',1,NULL,'2026-12-30 05:28:11.594504',3,1,5,NULL);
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
INSERT INTO "round_grades" VALUES(3,3,0);
INSERT INTO "round_grades" VALUES(3,6,0);
INSERT INTO "round_grades" VALUES(3,7,0);
INSERT INTO "round_grades" VALUES(3,8,0);
INSERT INTO "round_grades" VALUES(3,10,0);
INSERT INTO "round_grades" VALUES(3,12,0);
INSERT INTO "round_grades" VALUES(3,13,0);
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_rounds PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'2026-12-30 05:28:11.703037',NULL);
INSERT INTO "rounds" VALUES(2,'2026-12-30 05:28:11.824653','2026-12-30 05:28:11.830776');
INSERT INTO "rounds" VALUES(3,'2026-12-30 05:28:12.560551',NULL);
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:bfc862f408','2026-12-30 05:28:11.608932','2026-12-30 05:28:11.718673','{"methods": {"random": {"method": "random", "settings": {}}, "position": {"method": "position", "settings": {}}}, "seed": 0, "folds": null, "trials": ["first-given"], "graded": null, "replace": [], "train": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-30 05:28:11.820559','2026-12-30 05:28:11.820570','{}');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('uid','8f7be059140877ef');
INSERT INTO "settings" VALUES('salt','11579a8ba9096886');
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
INSERT INTO "skips" VALUES(1,'168fc40d45fc0d50',14,4.1,'2026-12-30 05:28:12.533790','Damaged',NULL);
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
INSERT INTO "tasks" VALUES(1,'b48451de5251d455b66615ebb3c8b034',3,'ordering',4,'2026-12-30 05:28:11.483357',1,NULL,'ended','2026-12-30 05:58:11.482936','2026-12-30 05:28:11.589307','2026-12-30 05:28:11.594364',NULL);
INSERT INTO "tasks" VALUES(2,'a76226935744f3bc93a917e75daba0b5',5,'grading',NULL,'2026-12-30 05:28:12.435907',NULL,1,'ended','2026-12-30 05:58:12.435592','2026-12-30 05:28:12.443875','2026-12-30 05:28:12.443875',NULL);
INSERT INTO "tasks" VALUES(3,'a9a4a3a6a2d4526c3b6ed688c4e41e57',5,'grading',5,'2026-12-30 05:28:12.439353',12,NULL,'ended','2026-12-30 05:58:12.439297','2026-12-30 05:28:12.450176','2026-12-30 05:28:12.450176',NULL);
INSERT INTO "tasks" VALUES(4,'a64343c5c1250927e8cc97758cf4cbd8',5,'grading',9,'2026-12-30 05:28:12.440264',7,NULL,'ended','2026-12-30 05:58:12.440224','2026-12-30 05:28:12.459910','2026-12-30 05:28:12.459910',NULL);
INSERT INTO "tasks" VALUES(5,'07d2059f343657455297319d73170aef',5,'grading',1,'2026-12-30 05:28:12.448265',10,NULL,'ended','2026-12-30 05:58:12.448211','2026-12-30 05:28:12.467206','2026-12-30 05:28:12.467206',NULL);
INSERT INTO "tasks" VALUES(6,'17b24dd38a90366182ab7b2ba4c92056',5,'grading',6,'2026-12-30 05:28:12.457949',4,NULL,'ended','2026-12-30 05:58:12.457896','2026-12-30 05:28:12.471579','2026-12-30 05:28:12.471579',NULL);
INSERT INTO "tasks" VALUES(7,'2f70ef0079177b0777bdc041f01a9179',5,'grading',7,'2026-12-30 05:28:12.465040',5,NULL,'ended','2026-12-30 05:58:12.464985','2026-12-30 05:28:12.476146','2026-12-30 05:28:12.476146',NULL);
INSERT INTO "tasks" VALUES(8,'07d55ebeb50333572a0f369002d77d58',5,'grading',2,'2026-12-30 05:28:12.469876',11,NULL,'ended','2026-12-30 05:58:12.469802','2026-12-30 05:28:12.480735','2026-12-30 05:28:12.480735',NULL);
INSERT INTO "tasks" VALUES(9,'a18124723387e83fdd7d20d675d4e637',5,'grading',10,'2026-12-30 05:28:12.474269',8,NULL,'ended','2026-12-30 05:58:12.474214','2026-12-30 05:28:12.485494','2026-12-30 05:28:12.485494',NULL);
INSERT INTO "tasks" VALUES(10,'a90ef016cab51b8f4f8a5d2c8218b717',5,'grading',3,'2026-12-30 05:28:12.478811',9,NULL,'ended','2026-12-30 05:58:12.478761','2026-12-30 05:28:12.490081','2026-12-30 05:28:12.490081',NULL);
INSERT INTO "tasks" VALUES(11,'6fdb1271cd3d4ac6efecb77ba49de218',5,'grading',NULL,'2026-12-30 05:28:12.483397',NULL,2,'ended','2026-12-30 05:58:12.483355','2026-12-30 05:28:12.494036','2026-12-30 05:28:12.494036',NULL);
INSERT INTO "tasks" VALUES(12,'5d834784b3810a92ec89bc08709073ba',5,'grading',8,'2026-12-30 05:28:12.487892',6,NULL,'ended','2026-12-30 05:58:12.487837','2026-12-30 05:28:12.497036','2026-12-30 05:28:12.497036',NULL);
INSERT INTO "tasks" VALUES(13,'71c972c320e2e83404045c08e826c1fe',4,'grading',NULL,'2026-12-30 05:28:12.523269',NULL,1,'ended','2026-12-30 05:58:12.523229','2026-12-30 05:28:12.527705','2026-12-30 05:28:12.527705','f8d4c98ba714f0c6');
INSERT INTO "tasks" VALUES(14,'37a091a3522aecdbeebd007e4796d3ae',4,'grading',1,'2026-12-30 05:28:12.524239',10,NULL,'ended','2026-12-30 05:58:12.524189','2026-12-30 05:28:12.532162',NULL,'f8d4c98ba714f0c6');
INSERT INTO "tasks" VALUES(15,'7eeb877ea254659859e321f616e2988d',4,'grading',5,'2026-12-30 05:28:12.525155',12,NULL,'ended','2026-12-30 05:58:12.525109','2026-12-30 05:28:12.541751','2026-12-30 05:28:12.541751','f8d4c98ba714f0c6');
INSERT INTO "tasks" VALUES(16,'e5a7d7a81e583b981b45802674ef1afa',4,'grading',6,'2026-12-30 05:28:12.530335',4,NULL,'ended','2026-12-30 05:58:12.530285','2026-12-30 05:28:12.546542','2026-12-30 05:28:12.546542','f8d4c98ba714f0c6');
INSERT INTO "tasks" VALUES(17,'fb66185bd2f022fcd583746206f5e27b',4,'grading',9,'2026-12-30 05:28:12.539795',7,NULL,'ended','2026-12-30 05:58:12.539739','2026-12-30 05:28:12.551635','2026-12-30 05:28:12.551635','f8d4c98ba714f0c6');
INSERT INTO "tasks" VALUES(18,'ecae67eaa1d52b7948d0d7f82d667fee',4,'grading',10,'2026-12-30 05:28:12.544606',8,NULL,'ended','2026-12-30 05:58:12.544553','2026-12-30 05:28:12.556382','2026-12-30 05:28:12.556382','f8d4c98ba714f0c6');
INSERT INTO "tasks" VALUES(19,'6336ac621c305eab58095ed90ee5f2b5',4,'grading',NULL,'2026-12-30 05:28:12.549428',NULL,2,'held','2026-12-30 05:58:12.549385',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(20,'ea0b77308c9d352294518305311c6024',4,'grading',7,'2026-12-30 05:28:12.554153',5,NULL,'held','2026-12-30 05:58:12.554104',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(21,'4056ba1099974ea78fbc9b751246ac32',4,'grading',2,'2026-12-30 05:28:12.567248',11,NULL,'held','2026-12-30 05:58:12.567191',NULL,NULL,NULL);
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
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-30 05:28:11.443490','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-30 05:28:11.443501','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-30 05:28:11.443506','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
CREATE TABLE withdrawals (
	topic_id INTEGER NOT NULL, 
	CONSTRAINT pk_withdrawals PRIMARY KEY (topic_id), 
	CONSTRAINT fk_withdrawals_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id)
);
CREATE INDEX ix_admissions_person_id ON admissions (person_id);
CREATE INDEX ix_consents_person_id ON consents (person_id);
CREATE INDEX ix_items_kind_wanted_deferred_topic_id ON items (kind, wanted, "deferred", topic_id);
CREATE INDEX ix_items_topic_id_kind ON items (topic_id, kind);
CREATE INDEX ix_tasks_state_held_until ON tasks (state, held_until);
CREATE INDEX ix_tasks_exercise_id_person_id ON tasks (exercise_id, person_id);
CREATE INDEX ix_tasks_person_id_kind_state_ended_at_item_id ON tasks (person_id, kind, state, ended_at, item_id);
CREATE INDEX ix_tasks_item_id_person_id ON tasks (item_id, person_id);
CREATE INDEX ix_reference_answers_person_id_topic_id ON reference_answers (person_id, topic_id);
CREATE INDEX ix_reference_answers_topic_id ON reference_answers (topic_id);
CREATE INDEX ix_grade_answers_person_id_ordering_id ON grade_answers (person_id, ordering_id);
CREATE INDEX ix_grade_answers_task_id_person_id ON grade_answers (task_id, person_id);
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
