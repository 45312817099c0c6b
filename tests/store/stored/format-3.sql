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
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-31 05:16:44.811443',NULL);
CREATE TABLE alembic_version (
	version_num TEXT NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE background_answers (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	wording TEXT NOT NULL, 
	choices JSON NOT NULL, 
	answer TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_background_answers PRIMARY KEY (id), 
	CONSTRAINT fk_background_answers_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "background_answers" VALUES(1,4,'Age?','["under 30", "older"]',NULL,'2026-12-31 05:16:46.243605');
INSERT INTO "background_answers" VALUES(2,4,'Job?','[]','Bäcker','2026-12-31 05:16:46.243800');
CREATE TABLE consents (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_consents PRIMARY KEY (id), 
	CONSTRAINT fk_consents_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-31 05:16:45.563784');
INSERT INTO "consents" VALUES(2,6,'Fine.','2026-12-31 05:16:46.026137');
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
INSERT INTO "exercise_answers" VALUES(1,'36b6b05ad59a6141',2,NULL,'2026-12-31 05:16:45.022132','{"grade": "poor", "comment": "", "gaps": []}',0,NULL);
INSERT INTO "exercise_answers" VALUES(2,'d73caf104655b91a',7,NULL,'2026-12-31 05:16:45.244060','{"grade": "poor", "comment": "", "gaps": []}',1,NULL);
INSERT INTO "exercise_answers" VALUES(3,'8cf67e779a543b24',13,4.1,'2026-12-31 05:16:45.591890','{"grade": "perfect", "comment": "", "gaps": []}',1,NULL);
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
INSERT INTO "exercises" VALUES(1,'practice','grading','','en','["A.", "B."]','["perfect"]','','2026-12-31 05:16:44.682868',NULL);
INSERT INTO "exercises" VALUES(2,'check','grading','','en','["One.", "Two."]','["poor"]','','2026-12-31 05:16:44.725701',NULL);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	trial TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "findings" VALUES(1,1,'first-given','{"title": "With the first sentence given", "rows": {"random": {"\u03c4": {"mean": 0.5555555555555555, "low": 0.3333333333333333, "high": 0.6666666666666666, "count": 3}, "\u03c4, first sentence given": {"mean": 0.9444444444444443, "low": 0.8333333333333334, "high": 1.0, "count": 3}}, "position": {"\u03c4": {"mean": 0.8888888888888888, "low": 0.6666666666666666, "high": 1.0, "count": 3}, "\u03c4, first sentence given": {"mean": 0.8888888888888888, "low": 0.6666666666666666, "high": 1.0, "count": 3}}}, "notes": ["A method that places one sentence after another goes on from the given one; any other has it moved to the front. Even a random order gains from that.", "An interval from fewer than 10 groups of topics tends to be too narrow, and from fewer than 3 it is undefined."], "signature": "sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:ecb9f48685|combine:any"}');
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
	question_id INTEGER DEFAULT '0' NOT NULL, 
	overtaken BOOLEAN, 
	CONSTRAINT pk_grade_answers PRIMARY KEY (id), 
	CONSTRAINT uq_grade_answers_key UNIQUE ("key"), 
	CONSTRAINT fk_grade_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id), 
	CONSTRAINT fk_grade_answers_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_grade_answers_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "grade_answers" VALUES(1,'c9b77ef6c2e7de67',3,NULL,'2026-12-31 05:16:45.076017',5,6,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(2,'a60a10cbc2e1273d',4,NULL,'2026-12-31 05:16:45.158003',5,1,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(3,'863336573d02b981',5,NULL,'2026-12-31 05:16:45.189699',5,9,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(4,'1ca63ef62896d0b4',6,NULL,'2026-12-31 05:16:45.217744',5,5,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(5,'3e78a277ab3bd078',8,NULL,'2026-12-31 05:16:45.285825',5,2,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(6,'2d152885e3c9aad0',9,NULL,'2026-12-31 05:16:45.309889',5,10,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(7,'ea83511fec0be53a',10,NULL,'2026-12-31 05:16:45.334918',5,7,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(8,'2fd527c26f3b37d9',11,NULL,'2026-12-31 05:16:45.351971',5,8,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(9,'102fca8a62dc50e9',12,NULL,'2026-12-31 05:16:45.371319',5,3,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(10,'def3f0108c1b40c1',15,4.1,'2026-12-31 05:16:45.673579',4,6,'poor','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(11,'dbe00df165726ba7',16,4.1,'2026-12-31 05:16:45.706563',4,5,'perfect','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(12,'9f365f76e75153ba',17,4.1,'2026-12-31 05:16:45.753875',4,1,'poor','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(13,'c6a9fccc6207c9dc',18,4.1,'2026-12-31 05:16:45.799053',4,7,'perfect','café','[1]',0,NULL);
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
	question_id INTEGER DEFAULT '0' NOT NULL, 
	language TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_items PRIMARY KEY (id), 
	CONSTRAINT uq_items_ordering_id_question_id UNIQUE (ordering_id, question_id), 
	CONSTRAINT fk_items_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT fk_items_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "items" VALUES(1,'ordering',1,NULL,'',0,1,2,1,0,'en');
INSERT INTO "items" VALUES(2,'ordering',2,NULL,'',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(3,'ordering',3,NULL,'',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(4,'grading',1,6,'random',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(5,'grading',2,7,'random',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(6,'grading',3,8,'random',0,1,0,1,0,'en');
INSERT INTO "items" VALUES(7,'grading',1,9,'position',0,1,0,1,0,'en');
INSERT INTO "items" VALUES(8,'grading',2,10,'position',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(9,'grading',3,3,'position',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(10,'grading',1,1,'',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(11,'grading',2,2,'',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(12,'grading',1,5,'',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(13,'ranking',1,NULL,'random',0,1,1,1,1,'en');
INSERT INTO "items" VALUES(14,'ranking',2,NULL,'random',0,1,1,1,1,'en');
INSERT INTO "items" VALUES(15,'ranking',3,NULL,'random',0,1,1,1,1,'en');
INSERT INTO "items" VALUES(16,'grading',1,11,'',0,1,0,1,2,'en');
INSERT INTO "items" VALUES(17,'grading',2,12,'',0,1,0,1,2,'en');
INSERT INTO "items" VALUES(18,'grading',3,13,'',0,1,0,1,2,'en');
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
INSERT INTO "links" VALUES(1,3,'c229ba00f98474370368bb5812c50497a8d554fe9c5ef9630219c7cc05278bee','2026-12-31 05:16:40.161841',NULL,NULL);
INSERT INTO "links" VALUES(2,1,'7bafa10e02866b0527e3f360d572bcf784b7da917d4dab57454b8d44a6dd9599','2026-12-31 05:16:44.762996',NULL,NULL);
INSERT INTO "links" VALUES(3,4,'60f3620f52ad25f3c6877532d3b5e8212fb9e59dc9514f5636676ee6a3b536c0','2026-12-31 05:16:44.811906',NULL,'906b7477b802dfba');
INSERT INTO "links" VALUES(4,5,'4cb40eda0888c40ff3e538a161a0b8ebe26973372f41bbe24b24b20f26c9276c','2026-12-31 05:16:44.830812','2026-12-31 05:16:45.515992',NULL);
INSERT INTO "links" VALUES(5,6,'30cf67a291b4bfe07588a7267388651835a1725887f5364e4cac00d590a8f825','2026-12-31 05:16:45.930799',NULL,NULL);
CREATE TABLE measures (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	higher_is_better BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_measures PRIMARY KEY (id), 
	CONSTRAINT uq_measures_name UNIQUE (name)
);
INSERT INTO "measures" VALUES(1,'fluency',1,'2026-12-31 05:16:41.471595');
INSERT INTO "measures" VALUES(2,'困惑度',0,'2026-12-31 05:16:41.472254');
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
INSERT INTO "open_links" VALUES(1,'2e52e7d0ee16fba7617018037605346d036f3470e8b35fa152a4811d7362e6b1','["judge"]',5,0,'C0DE','2026-12-31 05:16:44.746567',NULL);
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
INSERT INTO "orderings" VALUES(4,1,'9d0f653ad090147bb32d4522ec0f3cb76bed9acac181db6f84750726d845d06c','["A2", "B7", "C5", "B0"]');
INSERT INTO "orderings" VALUES(5,1,'6904a6a67a3831cfa22e66ce2a2eecbf9138fb5174a5a82acde15c8deaa78336','["B0", "C5", "B7", "A2"]');
INSERT INTO "orderings" VALUES(6,1,'6244aed8c8d292803511c8accf01a40cd978352b39fc6900d2fac07119238da0','["C5", "B0", "B7", "A2"]');
INSERT INTO "orderings" VALUES(7,2,'e1f5bc5701e399091cb21f69d9b61bff1b8d00f92c94552415be5544e0b449c8','["B1", "A1", "B7", "C6"]');
INSERT INTO "orderings" VALUES(8,3,'aa56ab83d224b83cf69161cde539b252ac860a82fd52a31977b3f9fa88ab5a5f','["B2", "C3", "A2", "C7"]');
INSERT INTO "orderings" VALUES(9,1,'1b1a2bb7b803badbffa907cf74dee2295c3e12577ffa629ef173c40b07e8c322','["B0", "A2", "C5", "B7"]');
INSERT INTO "orderings" VALUES(10,2,'3d252035602bd5bf11a4ee3a82256fb4add030c8b42c08fa6268f875bf21c81b','["A1", "B1", "C6", "B7"]');
INSERT INTO "orderings" VALUES(11,1,'e0875e84c1e795776a2a9d44966bd50343230c34f87112c4d54193b904e0eba0','["B0", "A2", "B7", "C5"]');
INSERT INTO "orderings" VALUES(12,2,'a113075e5def6d9a91727d241c8c73b98882015356cd53d0629ac67d55a8b1d9','["B1", "A1", "C6", "B7"]');
INSERT INTO "orderings" VALUES(13,3,'20ff4d4f94a5f57b58521b36f2ac893270ba00c89004bf8a4597011ae2af0436','["B2", "A2", "C3", "C7"]');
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
	languages JSON, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_name UNIQUE (name), 
	CONSTRAINT uq_people_worker_id UNIQUE (worker_id)
);
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-31 05:16:39.215428',NULL,NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-31 05:16:39.978680',NULL,NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-31 05:16:40.147590',NULL,NULL,'{}');
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-31 05:16:44.796389',NULL,'5f3a9c','{"en": true, "pt": true}');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-31 05:16:44.830172','always poor',NULL,'{}');
INSERT INTO "people" VALUES(6,'Rae','invited','2026-12-31 05:16:45.930100',NULL,NULL,'{}');
CREATE TABLE questions (
	id INTEGER NOT NULL, 
	wording TEXT NOT NULL, 
	levels JSON NOT NULL, 
	systems JSON NOT NULL, 
	use TEXT NOT NULL, 
	CONSTRAINT pk_questions PRIMARY KEY (id)
);
INSERT INTO "questions" VALUES(1,'Which of these texts is ordered best?','[]','["position", "random"]','pilot');
INSERT INTO "questions" VALUES(2,'Clear?','[["no", 1.0, ""], ["yes", 2.0, "all of it"]]','[]','results');
CREATE TABLE ranking_answers (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	task_id INTEGER NOT NULL, 
	seconds FLOAT, 
	created_at DATETIME NOT NULL, 
	person_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	ordering_id INTEGER NOT NULL, 
	question_id INTEGER DEFAULT '0' NOT NULL, 
	places JSON NOT NULL, 
	comment TEXT NOT NULL, 
	overtaken BOOLEAN, 
	CONSTRAINT pk_ranking_answers PRIMARY KEY (id), 
	CONSTRAINT uq_ranking_answers_key UNIQUE ("key"), 
	CONSTRAINT fk_ranking_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id), 
	CONSTRAINT fk_ranking_answers_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_ranking_answers_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT fk_ranking_answers_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "ranking_answers" VALUES(1,'6d8e1bb545e9f667',22,NULL,'2026-12-31 05:16:46.107929',6,1,6,1,'[[6, 2.0], [9, 1.0]]','Near.',NULL);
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
INSERT INTO "reference_answers" VALUES(1,'1a4ef6c8b9bbc88cb459b75f665eeb9f',NULL,NULL,'2026-12-31 05:16:39.979460',2,1,1,NULL);
INSERT INTO "reference_answers" VALUES(2,'c5c55b69217bfe83ff6d6ddc16fa1c84',NULL,NULL,'2026-12-31 05:16:39.979468',2,2,2,NULL);
INSERT INTO "reference_answers" VALUES(3,'5d16a1889289d1904fcffa8aa62400d2',NULL,NULL,'2026-12-31 05:16:39.979471',2,3,3,NULL);
INSERT INTO "reference_answers" VALUES(4,'7cae1eaf9230fc55',1,NULL,'2026-12-31 05:16:40.320743',3,1,4,NULL);
INSERT INTO "reference_answers" VALUES(5,'9ee6dd5ef996efc4',1,NULL,'2026-12-31 05:16:40.338506',3,1,5,NULL);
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
INSERT INTO "roles" VALUES(6,'judge');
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
INSERT INTO "round_entries" VALUES(21,4,6,1,NULL);
INSERT INTO "round_entries" VALUES(22,4,9,4,NULL);
INSERT INTO "round_entries" VALUES(23,4,7,2,NULL);
INSERT INTO "round_entries" VALUES(24,4,10,5,NULL);
INSERT INTO "round_entries" VALUES(25,4,8,3,NULL);
INSERT INTO "round_entries" VALUES(26,4,3,6,NULL);
INSERT INTO "round_entries" VALUES(27,5,11,NULL,NULL);
INSERT INTO "round_entries" VALUES(28,5,12,NULL,NULL);
INSERT INTO "round_entries" VALUES(29,5,13,NULL,NULL);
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
INSERT INTO "round_grades" VALUES(3,2,0);
INSERT INTO "round_grades" VALUES(3,3,0);
INSERT INTO "round_grades" VALUES(3,4,0);
INSERT INTO "round_grades" VALUES(3,5,0);
INSERT INTO "round_grades" VALUES(3,6,0);
INSERT INTO "round_grades" VALUES(3,9,0);
INSERT INTO "round_grades" VALUES(3,11,0);
INSERT INTO "round_grades" VALUES(3,12,0);
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	question_id INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'2026-12-31 05:16:40.730785',NULL,0);
INSERT INTO "rounds" VALUES(2,'2026-12-31 05:16:41.371658','2026-12-31 05:16:41.630437',0);
INSERT INTO "rounds" VALUES(3,'2026-12-31 05:16:45.841280',NULL,0);
INSERT INTO "rounds" VALUES(4,'2026-12-31 05:16:45.967459',NULL,1);
INSERT INTO "rounds" VALUES(5,'2026-12-31 05:16:46.310642',NULL,2);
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:ecb9f48685','2026-12-31 05:16:40.402741','2026-12-31 05:16:40.818136','{"methods": {"random": {"method": "random", "settings": {}}, "position": {"method": "position", "settings": {}}}, "seed": 0, "folds": null, "trials": ["first-given"], "graded": null, "replace": [], "train": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-31 05:16:41.350864','2026-12-31 05:16:41.350879','{}');
CREATE TABLE scores (
	measure_id INTEGER NOT NULL, 
	ordering_id INTEGER NOT NULL, 
	value DOUBLE NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (measure_id, ordering_id), 
	CONSTRAINT fk_scores_measure_id FOREIGN KEY(measure_id) REFERENCES measures (id), 
	CONSTRAINT fk_scores_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "scores" VALUES(1,6,0.1);
INSERT INTO "scores" VALUES(1,7,-2.0e-30);
INSERT INTO "scores" VALUES(2,7,31.4159265358979);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('uid','31b3a974580e5e4a');
INSERT INTO "settings" VALUES('salt','f4af3b656e567fea');
INSERT INTO "settings" VALUES('languages','["en"]');
INSERT INTO "settings" VALUES('protocol','{"consent":"Fine.","background":"Age? | under 30 | older\nJob?","recruitment":"","pay":"£12 an hour","ethics":"","hold_minutes":30,"ordering":{"target":2,"pool":false,"most_each":null,"sources":true,"guidelines":"","fastest_seconds":15.0},"grading":{"target":3,"pool":false,"most_each":null,"sources":true,"guidelines":"Read slowly.","fastest_seconds":3.0}}');
INSERT INTO "settings" VALUES('wanted:ordering','{"en": 3}');
INSERT INTO "settings" VALUES('wanted:grading','{"en": 12}');
INSERT INTO "settings" VALUES('wanted:ranking','{"en": 3}');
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
INSERT INTO "skips" VALUES(1,'99e7b80cd4b54075',14,4.1,'2026-12-31 05:16:45.636854','Damaged',NULL);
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
	question_id INTEGER DEFAULT '0' NOT NULL, 
	lineup JSON, 
	CONSTRAINT pk_tasks PRIMARY KEY (id), 
	CONSTRAINT uq_tasks_person_id_kind_ordering_id_question_id UNIQUE (person_id, kind, ordering_id, question_id), 
	CONSTRAINT uq_tasks_key UNIQUE ("key"), 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_tasks_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT fk_tasks_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_tasks_exercise_id FOREIGN KEY(exercise_id) REFERENCES exercises (id)
);
INSERT INTO "tasks" VALUES(1,'b07fca3a4e44a1f257ace755b2464609',3,'ordering',4,'2026-12-31 05:16:40.266197',1,NULL,'ended','2026-12-31 05:46:40.265694','2026-12-31 05:16:40.315259','2026-12-31 05:16:40.338378',NULL,0,NULL);
INSERT INTO "tasks" VALUES(2,'d683d3b41b0da6d3c10e1196794d83d3',5,'grading',NULL,'2026-12-31 05:16:44.938297',NULL,1,'ended','2026-12-31 05:46:44.938007','2026-12-31 05:16:44.998851','2026-12-31 05:16:44.998851',NULL,0,NULL);
INSERT INTO "tasks" VALUES(3,'c3948d1aa02a8c6585149c4353cce232',5,'grading',6,'2026-12-31 05:16:44.959751',4,NULL,'ended','2026-12-31 05:46:44.959610','2026-12-31 05:16:45.073797','2026-12-31 05:16:45.073797',NULL,0,NULL);
INSERT INTO "tasks" VALUES(4,'460106e0e494959b91c1fd976d3789ed',5,'grading',1,'2026-12-31 05:16:44.969420',10,NULL,'ended','2026-12-31 05:46:44.969347','2026-12-31 05:16:45.157839','2026-12-31 05:16:45.157839',NULL,0,NULL);
INSERT INTO "tasks" VALUES(5,'158a02c29837bf5548647d2a6a0fe240',5,'grading',9,'2026-12-31 05:16:45.049981',7,NULL,'ended','2026-12-31 05:46:45.049824','2026-12-31 05:16:45.189536','2026-12-31 05:16:45.189536',NULL,0,NULL);
INSERT INTO "tasks" VALUES(6,'433017c004ffa2bfe481fd460ff0be25',5,'grading',5,'2026-12-31 05:16:45.138163',12,NULL,'ended','2026-12-31 05:46:45.138096','2026-12-31 05:16:45.217583','2026-12-31 05:16:45.217583',NULL,0,NULL);
INSERT INTO "tasks" VALUES(7,'c4b55891b2955e4462cb4ea016c409e8',5,'grading',NULL,'2026-12-31 05:16:45.173735',NULL,2,'ended','2026-12-31 05:46:45.168409','2026-12-31 05:16:45.243919','2026-12-31 05:16:45.243919',NULL,0,NULL);
INSERT INTO "tasks" VALUES(8,'769559e1dc793710c1b80c044909eee8',5,'grading',2,'2026-12-31 05:16:45.199484',11,NULL,'ended','2026-12-31 05:46:45.199427','2026-12-31 05:16:45.285658','2026-12-31 05:16:45.285658',NULL,0,NULL);
INSERT INTO "tasks" VALUES(9,'3211d03685f654fb78aec98142bea97b',5,'grading',10,'2026-12-31 05:16:45.231849',8,NULL,'ended','2026-12-31 05:46:45.231799','2026-12-31 05:16:45.309713','2026-12-31 05:16:45.309713',NULL,0,NULL);
INSERT INTO "tasks" VALUES(10,'3ccf16f63f71ddff370a71f09cea90e7',5,'grading',7,'2026-12-31 05:16:45.254723',5,NULL,'ended','2026-12-31 05:46:45.254662','2026-12-31 05:16:45.334745','2026-12-31 05:16:45.334745',NULL,0,NULL);
INSERT INTO "tasks" VALUES(11,'66113dd55834fdb8dd540c0d65e720d7',5,'grading',8,'2026-12-31 05:16:45.291250',6,NULL,'ended','2026-12-31 05:46:45.291198','2026-12-31 05:16:45.351834','2026-12-31 05:16:45.351834',NULL,0,NULL);
INSERT INTO "tasks" VALUES(12,'5ed12cc7e26faa2d6066ee2323431f41',5,'grading',3,'2026-12-31 05:16:45.319585',9,NULL,'ended','2026-12-31 05:46:45.319528','2026-12-31 05:16:45.371174','2026-12-31 05:16:45.371174',NULL,0,NULL);
INSERT INTO "tasks" VALUES(13,'13a81c76d5d2c0061367ac949ab01b00',4,'grading',NULL,'2026-12-31 05:16:45.571431',NULL,1,'ended','2026-12-31 05:46:45.571391','2026-12-31 05:16:45.591749','2026-12-31 05:16:45.591749','906b7477b802dfba',0,NULL);
INSERT INTO "tasks" VALUES(14,'4d0d29ef8841a912903016928d064048',4,'grading',9,'2026-12-31 05:16:45.572341',7,NULL,'ended','2026-12-31 05:46:45.572293','2026-12-31 05:16:45.630431',NULL,'906b7477b802dfba',0,NULL);
INSERT INTO "tasks" VALUES(15,'2362c832717847039f67a18158bf62d5',4,'grading',6,'2026-12-31 05:16:45.578953',4,NULL,'ended','2026-12-31 05:46:45.578898','2026-12-31 05:16:45.673439','2026-12-31 05:16:45.673439','906b7477b802dfba',0,NULL);
INSERT INTO "tasks" VALUES(16,'c91f53d12d847092e88cc9b479992d89',4,'grading',5,'2026-12-31 05:16:45.614317',12,NULL,'ended','2026-12-31 05:46:45.614231','2026-12-31 05:16:45.706409','2026-12-31 05:16:45.706409','906b7477b802dfba',0,NULL);
INSERT INTO "tasks" VALUES(17,'419d0aa0203008f58868e2ebf902cf10',4,'grading',1,'2026-12-31 05:16:45.669421',10,NULL,'ended','2026-12-31 05:46:45.669261','2026-12-31 05:16:45.753695','2026-12-31 05:16:45.753695','906b7477b802dfba',0,NULL);
INSERT INTO "tasks" VALUES(18,'d6073ef94b8bbfd672cab00ee62b697c',4,'grading',7,'2026-12-31 05:16:45.690911',5,NULL,'ended','2026-12-31 05:46:45.690846','2026-12-31 05:16:45.798865','2026-12-31 05:16:45.798865','906b7477b802dfba',0,NULL);
INSERT INTO "tasks" VALUES(19,'8fc2624da6105c1034ca2deda35056a8',4,'grading',2,'2026-12-31 05:16:45.719224',11,NULL,'held','2026-12-31 05:46:45.719164',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(20,'1c15dd85cb5ec52695fc756de5a71215',4,'grading',10,'2026-12-31 05:16:45.778137',8,NULL,'held','2026-12-31 05:46:45.778074',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(21,'025536c7048919ef0bb266355f1f4564',4,'grading',3,'2026-12-31 05:16:45.906556',9,NULL,'held','2026-12-31 05:46:45.906434',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(22,'bfdd5c05dabec593fd89a8288b805564',6,'ranking',6,'2026-12-31 05:16:46.078141',13,NULL,'ended','2026-12-31 05:46:46.078051','2026-12-31 05:16:46.106020','2026-12-31 05:16:46.106020',NULL,1,'[[6, 1], [9, 1]]');
INSERT INTO "tasks" VALUES(23,'8abc3c92128e2469e1437ceba45b7344',6,'ranking',10,'2026-12-31 05:16:46.079319',14,NULL,'held','2026-12-31 05:46:46.079289',NULL,NULL,NULL,1,'[[10, 1], [7, 1]]');
INSERT INTO "tasks" VALUES(24,'66e39233ff7c6ff16852f4ba815970fd',6,'ranking',3,'2026-12-31 05:16:46.079862',15,NULL,'held','2026-12-31 05:46:46.079842',NULL,NULL,NULL,1,'[[3, 1], [8, 1]]');
CREATE TABLE topics (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	language TEXT DEFAULT '' NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_topics PRIMARY KEY (id), 
	CONSTRAINT uq_topics_name UNIQUE (name)
);
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-31 05:16:39.961098','en','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-31 05:16:39.961120','en','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-31 05:16:39.961126','en','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
CREATE TABLE withdrawals (
	topic_id INTEGER NOT NULL, 
	CONSTRAINT pk_withdrawals PRIMARY KEY (topic_id), 
	CONSTRAINT fk_withdrawals_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id)
);
CREATE INDEX ix_admissions_person_id ON admissions (person_id);
CREATE INDEX ix_consents_person_id ON consents (person_id);
CREATE INDEX ix_background_answers_person_id ON background_answers (person_id);
CREATE INDEX ix_items_topic_id_kind ON items (topic_id, kind);
CREATE INDEX ix_items_kind_wanted_language_question_id_deferred_topic_id ON items (kind, wanted, language, question_id, "deferred", topic_id);
CREATE INDEX ix_tasks_state_held_until ON tasks (state, held_until);
CREATE INDEX ix_tasks_person_id_kind_state_ended_at_item_id ON tasks (person_id, kind, state, ended_at, item_id);
CREATE INDEX ix_tasks_exercise_id_person_id ON tasks (exercise_id, person_id);
CREATE INDEX ix_tasks_item_id_person_id ON tasks (item_id, person_id);
CREATE INDEX ix_reference_answers_person_id_topic_id ON reference_answers (person_id, topic_id);
CREATE INDEX ix_reference_answers_topic_id ON reference_answers (topic_id);
CREATE INDEX ix_grade_answers_task_id_person_id ON grade_answers (task_id, person_id);
CREATE INDEX ix_grade_answers_ordering_id_person_id ON grade_answers (ordering_id, person_id);
CREATE INDEX ix_grade_answers_person_id_ordering_id ON grade_answers (person_id, ordering_id);
CREATE INDEX ix_ranking_answers_topic_id_person_id ON ranking_answers (topic_id, person_id);
CREATE INDEX ix_ranking_answers_person_id_topic_id ON ranking_answers (person_id, topic_id);
CREATE INDEX ix_skips_task_id ON skips (task_id);
CREATE INDEX ix_exercise_answers_task_id ON exercise_answers (task_id);
CREATE INDEX ix_round_entries_ordering_id ON round_entries (ordering_id);
CREATE TRIGGER background_answers_no_update BEFORE UPDATE ON background_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER background_answers_no_delete BEFORE DELETE ON background_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER exercise_answers_no_update BEFORE UPDATE ON exercise_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER exercise_answers_no_delete BEFORE DELETE ON exercise_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER grade_answers_no_update BEFORE UPDATE ON grade_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER grade_answers_no_delete BEFORE DELETE ON grade_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER ranking_answers_no_update BEFORE UPDATE ON ranking_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER ranking_answers_no_delete BEFORE DELETE ON ranking_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER reference_answers_no_update BEFORE UPDATE ON reference_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER reference_answers_no_delete BEFORE DELETE ON reference_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER round_grades_no_update BEFORE UPDATE ON round_grades BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER round_grades_no_delete BEFORE DELETE ON round_grades BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER skips_no_update BEFORE UPDATE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER skips_no_delete BEFORE DELETE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
COMMIT;
