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
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-31 05:47:30.744947',NULL);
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
INSERT INTO "background_answers" VALUES(1,4,'Age?','["under 30", "older"]',NULL,'2026-12-31 05:47:31.279137');
INSERT INTO "background_answers" VALUES(2,4,'Job?','[]','Bäcker','2026-12-31 05:47:31.279500');
CREATE TABLE consents (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_consents PRIMARY KEY (id), 
	CONSTRAINT fk_consents_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-31 05:47:30.995175');
INSERT INTO "consents" VALUES(2,6,'Fine.','2026-12-31 05:47:31.184247');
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
INSERT INTO "exercise_answers" VALUES(1,'fb9fd4926ff961c8',2,NULL,'2026-12-31 05:47:30.798347','{"grade": "poor", "comment": "", "gaps": []}',0,NULL);
INSERT INTO "exercise_answers" VALUES(2,'30e1b7b90d7c3c49',10,NULL,'2026-12-31 05:47:30.896868','{"grade": "poor", "comment": "", "gaps": []}',1,NULL);
INSERT INTO "exercise_answers" VALUES(3,'f1db69516ba3a757',13,4.1,'2026-12-31 05:47:31.008162','{"grade": "perfect", "comment": "", "gaps": []}',1,NULL);
INSERT INTO "exercise_answers" VALUES(4,'7d12cba62ff8ea0e',15,4.1,'2026-12-31 05:47:31.047141','{"grade": "poor", "comment": "caf\u00e9", "gaps": [1]}',1,NULL);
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
INSERT INTO "exercises" VALUES(1,'practice','grading','','en','["A.", "B."]','["perfect"]','','2026-12-31 05:47:30.700356',NULL);
INSERT INTO "exercises" VALUES(2,'check','grading','','en','["One.", "Two."]','["poor"]','','2026-12-31 05:47:30.708992',NULL);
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
	question_id INTEGER DEFAULT '0' NOT NULL, 
	overtaken BOOLEAN, 
	CONSTRAINT pk_grade_answers PRIMARY KEY (id), 
	CONSTRAINT uq_grade_answers_key UNIQUE ("key"), 
	CONSTRAINT fk_grade_answers_task_id FOREIGN KEY(task_id) REFERENCES tasks (id), 
	CONSTRAINT fk_grade_answers_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_grade_answers_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "grade_answers" VALUES(1,'835a67a09f58f2df',3,NULL,'2026-12-31 05:47:30.811032',5,4,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(2,'9026b6d254ed2717',4,NULL,'2026-12-31 05:47:30.825088',5,1,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(3,'2704b587284020c0',5,NULL,'2026-12-31 05:47:30.833990',5,8,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(4,'36686bb811b63d79',6,NULL,'2026-12-31 05:47:30.858018',5,5,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(5,'69926def4e3e7f96',7,NULL,'2026-12-31 05:47:30.866798',5,2,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(6,'2c10df99f0ad7725',8,NULL,'2026-12-31 05:47:30.876615',5,9,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(7,'b362846f4e332871',9,NULL,'2026-12-31 05:47:30.886395',5,6,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(8,'419f21bfb2a2f7f3',11,NULL,'2026-12-31 05:47:30.903246',5,7,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(9,'aa1a223cd2a619e2',12,NULL,'2026-12-31 05:47:30.909526',5,3,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(10,'faa79c77ce5ce37c',16,4.1,'2026-12-31 05:47:31.063056',4,4,'perfect','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(11,'612063e5bf01b51b',17,4.1,'2026-12-31 05:47:31.076240',4,5,'poor','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(12,'96a5a2c57927669d',18,4.1,'2026-12-31 05:47:31.084314',4,1,'perfect','café','[1]',0,NULL);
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
INSERT INTO "items" VALUES(4,'grading',1,4,'random',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(5,'grading',2,6,'random',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(6,'grading',3,7,'random',0,1,0,1,0,'en');
INSERT INTO "items" VALUES(7,'grading',1,8,'position',0,1,0,1,0,'en');
INSERT INTO "items" VALUES(8,'grading',2,9,'position',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(9,'grading',3,3,'position',0,1,0,1,0,'en');
INSERT INTO "items" VALUES(10,'grading',1,1,'',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(11,'grading',2,2,'',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(12,'grading',1,5,'',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(13,'ranking',1,NULL,'random',0,1,1,1,1,'en');
INSERT INTO "items" VALUES(14,'ranking',2,NULL,'random',0,1,1,1,1,'en');
INSERT INTO "items" VALUES(15,'ranking',3,NULL,'random',0,1,1,1,1,'en');
INSERT INTO "items" VALUES(16,'grading',1,10,'',0,1,0,1,2,'en');
INSERT INTO "items" VALUES(17,'grading',2,11,'',0,1,0,1,2,'en');
INSERT INTO "items" VALUES(18,'grading',3,12,'',0,1,0,1,2,'en');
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
INSERT INTO "links" VALUES(1,3,'407be0f21db8c9814e05cccfe06e65bad679993e923e55175669f51e8d82169e','2026-12-31 05:47:28.786211',NULL,NULL);
INSERT INTO "links" VALUES(2,1,'3ae0efe3ee0b4b971809f322be30a5e2f127db709a83cb8787d230c0647a6ec5','2026-12-31 05:47:30.717659',NULL,NULL);
INSERT INTO "links" VALUES(3,4,'b0d75346fb2aa828b1a74ef12436ba2a2dfb0473b2afefc4de85cc1ab57f6655','2026-12-31 05:47:30.746303',NULL,'c83369e0ff5b7cb0');
INSERT INTO "links" VALUES(4,5,'5961818fbeea4e03054231b1470e8ec1d1b7a6b543e06942b86e966c13861692','2026-12-31 05:47:30.751982','2026-12-31 05:47:30.981781',NULL);
INSERT INTO "links" VALUES(5,6,'db21c0a23535c3ead8bdf27eca00b1086a9b0de29ac1cc571cf0a8532a1ccd22','2026-12-31 05:47:31.141386',NULL,NULL);
CREATE TABLE measures (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	higher_is_better BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_measures PRIMARY KEY (id), 
	CONSTRAINT uq_measures_name UNIQUE (name)
);
INSERT INTO "measures" VALUES(1,'fluency',1,'2026-12-31 05:47:29.358223');
INSERT INTO "measures" VALUES(2,'困惑度',0,'2026-12-31 05:47:29.359323');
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
INSERT INTO "open_links" VALUES(1,'89d77dde763539a69fbef9fd2f7a34a17e81598b2c76b2134e4f156bb1742c92','["judge"]',5,0,'C0DE','2026-12-31 05:47:30.712493',NULL);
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
INSERT INTO "orderings" VALUES(10,1,'e0875e84c1e795776a2a9d44966bd50343230c34f87112c4d54193b904e0eba0','["B0", "A2", "B7", "C5"]');
INSERT INTO "orderings" VALUES(11,2,'a113075e5def6d9a91727d241c8c73b98882015356cd53d0629ac67d55a8b1d9','["B1", "A1", "C6", "B7"]');
INSERT INTO "orderings" VALUES(12,3,'20ff4d4f94a5f57b58521b36f2ac893270ba00c89004bf8a4597011ae2af0436','["B2", "A2", "C3", "C7"]');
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
	languages JSON, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_name UNIQUE (name), 
	CONSTRAINT uq_people_worker_id UNIQUE (worker_id)
);
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-31 05:47:28.694520',NULL,NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-31 05:47:28.740592',NULL,NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-31 05:47:28.782996',NULL,NULL,'{}');
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-31 05:47:30.734919',NULL,'5f3a9c','{"en": true, "pt": true}');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-31 05:47:30.750911','always poor',NULL,'{}');
INSERT INTO "people" VALUES(6,'Rae','invited','2026-12-31 05:47:31.128043',NULL,NULL,'{}');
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
INSERT INTO "ranking_answers" VALUES(1,'9dde40d187745b30',22,NULL,'2026-12-31 05:47:31.221218',6,1,8,1,'[[8, 2.0], [4, 1.0]]','Near.',NULL);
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
INSERT INTO "reference_answers" VALUES(1,'b2eb1dde0964d3c1a3e23883e12a7419',NULL,NULL,'2026-12-31 05:47:28.741811',2,1,1,NULL);
INSERT INTO "reference_answers" VALUES(2,'11fa1e60ed8b5dd1cffc42367878fc89',NULL,NULL,'2026-12-31 05:47:28.741839',2,2,2,NULL);
INSERT INTO "reference_answers" VALUES(3,'7cdc0927b521126cad5efe3e21513946',NULL,NULL,'2026-12-31 05:47:28.741843',2,3,3,NULL);
INSERT INTO "reference_answers" VALUES(4,'210d4fe6c96c7fef',1,NULL,'2026-12-31 05:47:28.876331',3,1,4,NULL);
INSERT INTO "reference_answers" VALUES(5,'553a11887e793494',1,NULL,'2026-12-31 05:47:28.881888',3,1,5,NULL);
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
INSERT INTO "round_entries" VALUES(21,4,4,1,NULL);
INSERT INTO "round_entries" VALUES(22,4,8,4,NULL);
INSERT INTO "round_entries" VALUES(23,4,6,2,NULL);
INSERT INTO "round_entries" VALUES(24,4,9,5,NULL);
INSERT INTO "round_entries" VALUES(25,4,7,3,NULL);
INSERT INTO "round_entries" VALUES(26,4,3,6,NULL);
INSERT INTO "round_entries" VALUES(27,5,10,NULL,NULL);
INSERT INTO "round_entries" VALUES(28,5,11,NULL,NULL);
INSERT INTO "round_entries" VALUES(29,5,12,NULL,NULL);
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
INSERT INTO "rounds" VALUES(1,'2026-12-31 05:47:29.106826',NULL,0);
INSERT INTO "rounds" VALUES(2,'2026-12-31 05:47:29.329096','2026-12-31 05:47:29.385153',0);
INSERT INTO "rounds" VALUES(3,'2026-12-31 05:47:31.108718',NULL,0);
INSERT INTO "rounds" VALUES(4,'2026-12-31 05:47:31.167950',NULL,1);
INSERT INTO "rounds" VALUES(5,'2026-12-31 05:47:31.320373',NULL,2);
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:58ab5c4ce0','2026-12-31 05:47:28.926856','2026-12-31 05:47:29.156167','{"methods": {"random": {"method": "random", "settings": {}}, "position": {"method": "position", "settings": {}}}, "seed": 0, "folds": null, "trials": ["first-given"], "graded": null, "replace": [], "train": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-31 05:47:29.313524','2026-12-31 05:47:29.313547','{}');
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
INSERT INTO "settings" VALUES('uid','9c53bdcd7b143097');
INSERT INTO "settings" VALUES('salt','cc60e89e925a0dae');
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
INSERT INTO "skips" VALUES(1,'adbd2701731d123d',14,4.1,'2026-12-31 05:47:31.021505','Damaged',NULL);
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
INSERT INTO "tasks" VALUES(1,'14454c0297fa40b86e21a86a07af0ccd',3,'ordering',4,'2026-12-31 05:47:28.853006',1,NULL,'ended','2026-12-31 06:17:28.851908','2026-12-31 05:47:28.873056','2026-12-31 05:47:28.881652',NULL,0,NULL);
INSERT INTO "tasks" VALUES(2,'04c1607e3de100489c7ff064d8d8151e',5,'grading',NULL,'2026-12-31 05:47:30.778047',NULL,1,'ended','2026-12-31 06:17:30.777534','2026-12-31 05:47:30.794811','2026-12-31 05:47:30.794811',NULL,0,NULL);
INSERT INTO "tasks" VALUES(3,'a36e2b7fb06c0d998d0bdc4a4e3d1205',5,'grading',4,'2026-12-31 05:47:30.784818',4,NULL,'ended','2026-12-31 06:17:30.784655','2026-12-31 05:47:30.807384','2026-12-31 05:47:30.807384',NULL,0,NULL);
INSERT INTO "tasks" VALUES(4,'8ca0f279cca5e32fe8a4bb99cf0ef053',5,'grading',1,'2026-12-31 05:47:30.786678',10,NULL,'ended','2026-12-31 06:17:30.786602','2026-12-31 05:47:30.824864','2026-12-31 05:47:30.824864',NULL,0,NULL);
INSERT INTO "tasks" VALUES(5,'b895ba7e9de76523e9023d706fbfa8a7',5,'grading',8,'2026-12-31 05:47:30.804130',7,NULL,'ended','2026-12-31 06:17:30.804045','2026-12-31 05:47:30.833775','2026-12-31 05:47:30.833775',NULL,0,NULL);
INSERT INTO "tasks" VALUES(6,'34254a0ea893f1ea716f0c321916a190',5,'grading',5,'2026-12-31 05:47:30.822032',12,NULL,'ended','2026-12-31 06:17:30.821947','2026-12-31 05:47:30.857763','2026-12-31 05:47:30.857763',NULL,0,NULL);
INSERT INTO "tasks" VALUES(7,'6617d7ecacf601b6c3733b39b3790d37',5,'grading',2,'2026-12-31 05:47:30.829929',11,NULL,'ended','2026-12-31 06:17:30.829853','2026-12-31 05:47:30.866579','2026-12-31 05:47:30.866579',NULL,0,NULL);
INSERT INTO "tasks" VALUES(8,'73e9c1916c006641fd8cea5a062e70fd',5,'grading',9,'2026-12-31 05:47:30.849127',8,NULL,'ended','2026-12-31 06:17:30.848919','2026-12-31 05:47:30.876274','2026-12-31 05:47:30.876274',NULL,0,NULL);
INSERT INTO "tasks" VALUES(9,'78fbb8c65c496424c4a833e5d3b71363',5,'grading',6,'2026-12-31 05:47:30.863451',5,NULL,'ended','2026-12-31 06:17:30.863372','2026-12-31 05:47:30.886149','2026-12-31 05:47:30.886149',NULL,0,NULL);
INSERT INTO "tasks" VALUES(10,'25cf8d3df504da0fe3fed70ccc3192b9',5,'grading',NULL,'2026-12-31 05:47:30.871798',NULL,2,'ended','2026-12-31 06:17:30.871726','2026-12-31 05:47:30.896656','2026-12-31 05:47:30.896656',NULL,0,NULL);
INSERT INTO "tasks" VALUES(11,'d27a94405873365961ed4a1c891ac1b1',5,'grading',7,'2026-12-31 05:47:30.881624',6,NULL,'ended','2026-12-31 06:17:30.881550','2026-12-31 05:47:30.903002','2026-12-31 05:47:30.903002',NULL,0,NULL);
INSERT INTO "tasks" VALUES(12,'4e22051426e12f3f24a52a091fe78b96',5,'grading',3,'2026-12-31 05:47:30.891242',9,NULL,'ended','2026-12-31 06:17:30.891169','2026-12-31 05:47:30.909340','2026-12-31 05:47:30.909340',NULL,0,NULL);
INSERT INTO "tasks" VALUES(13,'10518f2278640a50e81b6da8c917f384',4,'grading',NULL,'2026-12-31 05:47:30.999547',NULL,1,'ended','2026-12-31 06:17:30.999487','2026-12-31 05:47:31.007959','2026-12-31 05:47:31.007959','c83369e0ff5b7cb0',0,NULL);
INSERT INTO "tasks" VALUES(14,'07311b79222c0dcb03f0a1d0cbc24961',4,'grading',8,'2026-12-31 05:47:31.001201',7,NULL,'ended','2026-12-31 06:17:31.001121','2026-12-31 05:47:31.018432',NULL,'c83369e0ff5b7cb0',0,NULL);
INSERT INTO "tasks" VALUES(15,'c73d9a113b0cbffa4ac0eb3f1596c7a1',4,'grading',NULL,'2026-12-31 05:47:31.002692',NULL,2,'ended','2026-12-31 06:17:31.002623','2026-12-31 05:47:31.046923','2026-12-31 05:47:31.046923','c83369e0ff5b7cb0',0,NULL);
INSERT INTO "tasks" VALUES(16,'c783d5eb0696543a6dc6dd7143a5300d',4,'grading',4,'2026-12-31 05:47:31.013048',4,NULL,'ended','2026-12-31 06:17:31.012970','2026-12-31 05:47:31.062865','2026-12-31 05:47:31.062865','c83369e0ff5b7cb0',0,NULL);
INSERT INTO "tasks" VALUES(17,'170b03c4b990f679f0e1493e4f8aea12',4,'grading',5,'2026-12-31 05:47:31.032553',12,NULL,'ended','2026-12-31 06:17:31.032314','2026-12-31 05:47:31.075992','2026-12-31 05:47:31.075992','c83369e0ff5b7cb0',0,NULL);
INSERT INTO "tasks" VALUES(18,'b8823394794679331b6bcea85918c10d',4,'grading',1,'2026-12-31 05:47:31.059714',10,NULL,'ended','2026-12-31 06:17:31.059654','2026-12-31 05:47:31.084121','2026-12-31 05:47:31.084121','c83369e0ff5b7cb0',0,NULL);
INSERT INTO "tasks" VALUES(19,'7e30fc1f0afde45cb7ee48a669acb049',4,'grading',6,'2026-12-31 05:47:31.072514',5,NULL,'held','2026-12-31 06:17:31.072302',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(20,'da59d8570ec2a68f7cb7534e1dc6c8d4',4,'grading',2,'2026-12-31 05:47:31.081080',11,NULL,'held','2026-12-31 06:17:31.081014',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(21,'b360bf00dbcd8fae922f158568bd65cf',4,'grading',9,'2026-12-31 05:47:31.122971',8,NULL,'held','2026-12-31 06:17:31.122893',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(22,'3f68e6b98e2770f2f76a5944ae700ff3',6,'ranking',8,'2026-12-31 05:47:31.202541',13,NULL,'ended','2026-12-31 06:17:31.202342','2026-12-31 05:47:31.217229','2026-12-31 05:47:31.217229',NULL,1,'[[8, 1], [4, 1]]');
INSERT INTO "tasks" VALUES(23,'276ae38d916cb6aaa3cb89c706788f5d',6,'ranking',6,'2026-12-31 05:47:31.204758',14,NULL,'held','2026-12-31 06:17:31.204665',NULL,NULL,NULL,1,'[[6, 1], [9, 1]]');
INSERT INTO "tasks" VALUES(24,'05fac3a602b08c036e12737f4497f9db',6,'ranking',3,'2026-12-31 05:47:31.208334',15,NULL,'held','2026-12-31 06:17:31.208206',NULL,NULL,NULL,1,'[[3, 1], [7, 1]]');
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
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-31 05:47:28.732870','en','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-31 05:47:28.732896','en','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-31 05:47:28.732902','en','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
CREATE TABLE withdrawals (
	topic_id INTEGER NOT NULL, 
	CONSTRAINT pk_withdrawals PRIMARY KEY (topic_id), 
	CONSTRAINT fk_withdrawals_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id)
);
CREATE INDEX ix_admissions_person_id ON admissions (person_id);
CREATE INDEX ix_consents_person_id ON consents (person_id);
CREATE INDEX ix_background_answers_person_id ON background_answers (person_id);
CREATE INDEX ix_items_kind_wanted_language_question_id_deferred_topic_id ON items (kind, wanted, language, question_id, "deferred", topic_id);
CREATE INDEX ix_items_topic_id_kind ON items (topic_id, kind);
CREATE INDEX ix_tasks_item_id_person_id ON tasks (item_id, person_id);
CREATE INDEX ix_tasks_exercise_id_person_id ON tasks (exercise_id, person_id);
CREATE INDEX ix_tasks_state_held_until ON tasks (state, held_until);
CREATE INDEX ix_tasks_person_id_kind_state_ended_at_item_id ON tasks (person_id, kind, state, ended_at, item_id);
CREATE INDEX ix_reference_answers_topic_id ON reference_answers (topic_id);
CREATE INDEX ix_reference_answers_person_id_topic_id ON reference_answers (person_id, topic_id);
CREATE INDEX ix_grade_answers_person_id_ordering_id ON grade_answers (person_id, ordering_id);
CREATE INDEX ix_grade_answers_ordering_id_person_id ON grade_answers (ordering_id, person_id);
CREATE INDEX ix_grade_answers_task_id_person_id ON grade_answers (task_id, person_id);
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
