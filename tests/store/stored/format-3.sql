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
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-31 05:10:42.457974',NULL);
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
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-31 05:10:42.867259');
INSERT INTO "consents" VALUES(2,6,'Fine.','2026-12-31 05:10:43.118117');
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
INSERT INTO "exercise_answers" VALUES(1,'002c86d133628e21',2,NULL,'2026-12-31 05:10:42.535454','{"grade": "poor", "comment": "", "gaps": []}',0,NULL);
INSERT INTO "exercise_answers" VALUES(2,'a35aef8812b512a2',4,NULL,'2026-12-31 05:10:42.589045','{"grade": "poor", "comment": "", "gaps": []}',1,NULL);
INSERT INTO "exercise_answers" VALUES(3,'7096a4e1d8c3eada',13,4.1,'2026-12-31 05:10:42.906891','{"grade": "perfect", "comment": "", "gaps": []}',1,NULL);
INSERT INTO "exercise_answers" VALUES(4,'40374c837610c496',18,4.1,'2026-12-31 05:10:43.022905','{"grade": "perfect", "comment": "caf\u00e9", "gaps": [1]}',0,NULL);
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
INSERT INTO "exercises" VALUES(1,'practice','grading','','en','["A.", "B."]','["perfect"]','','2026-12-31 05:10:42.393099',NULL);
INSERT INTO "exercises" VALUES(2,'check','grading','','en','["One.", "Two."]','["poor"]','','2026-12-31 05:10:42.407658',NULL);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	trial TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "findings" VALUES(1,1,'first-given','{"title": "With the first sentence given", "rows": {"random": {"\u03c4": {"mean": 0.2222222222222222, "low": -0.3333333333333333, "high": 0.6666666666666666, "count": 3}, "\u03c4, first sentence given": {"mean": 0.7222222222222223, "low": 0.16666666666666666, "high": 1.0, "count": 3}}, "position": {"\u03c4": {"mean": 0.7777777777777777, "low": 0.6666666666666666, "high": 1.0, "count": 3}, "\u03c4, first sentence given": {"mean": 0.7777777777777777, "low": 0.6666666666666666, "high": 1.0, "count": 3}}}, "notes": ["A method that places one sentence after another goes on from the given one; any other has it moved to the front. Even a random order gains from that.", "An interval from fewer than 10 groups of topics tends to be too narrow, and from fewer than 3 it is undefined."], "signature": "sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:5192bdfd5e|combine:any"}');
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
INSERT INTO "grade_answers" VALUES(1,'0a5be1285ff915c1',3,NULL,'2026-12-31 05:10:42.560946',5,6,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(2,'1558de25d1c17193',5,NULL,'2026-12-31 05:10:42.618215',5,1,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(3,'d3bd2943f74849ea',6,NULL,'2026-12-31 05:10:42.646275',5,9,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(4,'5bf443315b94fae8',7,NULL,'2026-12-31 05:10:42.670261',5,5,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(5,'fe0957644ecd96b4',8,NULL,'2026-12-31 05:10:42.689994',5,2,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(6,'a7d1ea1ea94ebd25',9,NULL,'2026-12-31 05:10:42.706051',5,10,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(7,'647af855dca1865e',10,NULL,'2026-12-31 05:10:42.725580',5,7,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(8,'a22f91f0cfb186c3',11,NULL,'2026-12-31 05:10:42.731851',5,3,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(9,'bcf925bbb82df692',12,NULL,'2026-12-31 05:10:42.744398',5,8,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(10,'5fd1dfde5be11cb7',15,4.1,'2026-12-31 05:10:42.966274',4,6,'poor','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(11,'53be15a744a93370',16,4.1,'2026-12-31 05:10:42.986658',4,5,'perfect','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(12,'28d1d9be1812662a',17,4.1,'2026-12-31 05:10:43.006243',4,1,'poor','café','[1]',0,NULL);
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
	CONSTRAINT pk_items PRIMARY KEY (id), 
	CONSTRAINT uq_items_ordering_id_question_id UNIQUE (ordering_id, question_id), 
	CONSTRAINT fk_items_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT fk_items_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id)
);
INSERT INTO "items" VALUES(1,'ordering',1,NULL,'',0,1,2,1,0);
INSERT INTO "items" VALUES(2,'ordering',2,NULL,'',0,1,1,1,0);
INSERT INTO "items" VALUES(3,'ordering',3,NULL,'',0,1,1,1,0);
INSERT INTO "items" VALUES(4,'grading',1,6,'random',0,1,1,1,0);
INSERT INTO "items" VALUES(5,'grading',2,7,'random',0,1,1,1,0);
INSERT INTO "items" VALUES(6,'grading',3,8,'random',0,1,0,1,0);
INSERT INTO "items" VALUES(7,'grading',1,9,'position',0,1,0,1,0);
INSERT INTO "items" VALUES(8,'grading',2,10,'position',0,1,1,1,0);
INSERT INTO "items" VALUES(9,'grading',3,3,'position',0,1,0,1,0);
INSERT INTO "items" VALUES(10,'grading',1,1,'',0,1,1,1,0);
INSERT INTO "items" VALUES(11,'grading',2,2,'',0,1,1,1,0);
INSERT INTO "items" VALUES(12,'grading',1,5,'',0,1,1,1,0);
INSERT INTO "items" VALUES(13,'ranking',1,NULL,'random',0,1,1,1,1);
INSERT INTO "items" VALUES(14,'ranking',2,NULL,'random',0,1,1,1,1);
INSERT INTO "items" VALUES(15,'ranking',3,NULL,'random',0,1,1,1,1);
INSERT INTO "items" VALUES(16,'grading',1,11,'',0,1,0,1,2);
INSERT INTO "items" VALUES(17,'grading',2,12,'',0,1,0,1,2);
INSERT INTO "items" VALUES(18,'grading',3,13,'',0,1,0,1,2);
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
INSERT INTO "links" VALUES(1,3,'f6a6fcdd1a0a6caef098e451013ac29c3cbd520fb0faeac3780bcf629dbc5d29','2026-12-31 05:10:38.780124',NULL,NULL);
INSERT INTO "links" VALUES(2,1,'7cfb324c850282eb5810a308a12fe9ebf3a8069ac2f10c5e55813efd9bc0ef90','2026-12-31 05:10:42.426880',NULL,NULL);
INSERT INTO "links" VALUES(3,4,'3984dc3cf3604ddb726f19d2ac2ebc18c3a5d0c0b0dbc0782b92bf1a5db2f0b0','2026-12-31 05:10:42.458628',NULL,'d61f6901b9589a4f');
INSERT INTO "links" VALUES(4,5,'1e77c67d30d0ba1e6448002ffd50754e0da0b673ac6e9b348a0e32baea1cc180','2026-12-31 05:10:42.466647','2026-12-31 05:10:42.837553',NULL);
INSERT INTO "links" VALUES(5,6,'43f05c8841bd4ed171aa0c7e349486c460dbd887e1f20147bce255f319cdd0ed','2026-12-31 05:10:43.082929',NULL,NULL);
CREATE TABLE measures (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	higher_is_better BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_measures PRIMARY KEY (id), 
	CONSTRAINT uq_measures_name UNIQUE (name)
);
INSERT INTO "measures" VALUES(1,'fluency',1,'2026-12-31 05:10:39.901365');
INSERT INTO "measures" VALUES(2,'困惑度',0,'2026-12-31 05:10:39.902634');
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
INSERT INTO "open_links" VALUES(1,'42a47cfdadf95a467c3c72d529535850d3d2afa7358452b7a1fdbbcb498206c9','["judge"]',5,0,'C0DE','2026-12-31 05:10:42.421118',NULL);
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
INSERT INTO "orderings" VALUES(4,1,'2a387512f3ab9532627f6047914860db08e8500ea8d83c492a027199006cb1af','["C5", "B7", "A2", "B0"]');
INSERT INTO "orderings" VALUES(5,1,'e0875e84c1e795776a2a9d44966bd50343230c34f87112c4d54193b904e0eba0','["B0", "A2", "B7", "C5"]');
INSERT INTO "orderings" VALUES(6,1,'6244aed8c8d292803511c8accf01a40cd978352b39fc6900d2fac07119238da0','["C5", "B0", "B7", "A2"]');
INSERT INTO "orderings" VALUES(7,2,'e1f5bc5701e399091cb21f69d9b61bff1b8d00f92c94552415be5544e0b449c8','["B1", "A1", "B7", "C6"]');
INSERT INTO "orderings" VALUES(8,3,'aa56ab83d224b83cf69161cde539b252ac860a82fd52a31977b3f9fa88ab5a5f','["B2", "C3", "A2", "C7"]');
INSERT INTO "orderings" VALUES(9,1,'1b1a2bb7b803badbffa907cf74dee2295c3e12577ffa629ef173c40b07e8c322','["B0", "A2", "C5", "B7"]');
INSERT INTO "orderings" VALUES(10,2,'3d252035602bd5bf11a4ee3a82256fb4add030c8b42c08fa6268f875bf21c81b','["A1", "B1", "C6", "B7"]');
INSERT INTO "orderings" VALUES(11,1,'b4f13b682c2e742002ea0b35747583967b5a32c094b8212abdc6544ed21acf42','["A2", "B7", "B0", "C5"]');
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
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_name UNIQUE (name), 
	CONSTRAINT uq_people_worker_id UNIQUE (worker_id)
);
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-31 05:10:38.331760',NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-31 05:10:38.385873',NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-31 05:10:38.775674',NULL,NULL);
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-31 05:10:42.451795',NULL,'5f3a9c');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-31 05:10:42.466265','always poor',NULL);
INSERT INTO "people" VALUES(6,'Rae','invited','2026-12-31 05:10:43.082461',NULL,NULL);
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
INSERT INTO "ranking_answers" VALUES(1,'9bed0e2fe67068d8',22,NULL,'2026-12-31 05:10:43.168709',6,1,9,1,'[[9, 2.0], [6, 1.0]]','Near.',NULL);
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
INSERT INTO "reference_answers" VALUES(1,'00d731d5df5c2229c39a30006d6b470b',NULL,NULL,'2026-12-31 05:10:38.681562',2,1,1,NULL);
INSERT INTO "reference_answers" VALUES(2,'b4b2878939171dbb4ffd550af8933170',NULL,NULL,'2026-12-31 05:10:38.681584',2,2,2,NULL);
INSERT INTO "reference_answers" VALUES(3,'04e58c1d0a0eeba9008aaeafe85c3856',NULL,NULL,'2026-12-31 05:10:38.681589',2,3,3,NULL);
INSERT INTO "reference_answers" VALUES(4,'029900ae6678787e',1,NULL,'2026-12-31 05:10:38.885947',3,1,4,NULL);
INSERT INTO "reference_answers" VALUES(5,'d9cd252d6e6999d7',1,NULL,'2026-12-31 05:10:38.897432',3,1,5,NULL);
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
INSERT INTO "round_grades" VALUES(3,2,0);
INSERT INTO "round_grades" VALUES(3,3,0);
INSERT INTO "round_grades" VALUES(3,4,0);
INSERT INTO "round_grades" VALUES(3,5,0);
INSERT INTO "round_grades" VALUES(3,6,0);
INSERT INTO "round_grades" VALUES(3,8,0);
INSERT INTO "round_grades" VALUES(3,11,0);
INSERT INTO "round_grades" VALUES(3,12,0);
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	question_id INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'2026-12-31 05:10:39.353948',NULL,0);
INSERT INTO "rounds" VALUES(2,'2026-12-31 05:10:39.819221','2026-12-31 05:10:39.979132',0);
INSERT INTO "rounds" VALUES(3,'2026-12-31 05:10:43.043817',NULL,0);
INSERT INTO "rounds" VALUES(4,'2026-12-31 05:10:43.099152',NULL,1);
INSERT INTO "rounds" VALUES(5,'2026-12-31 05:10:43.220862',NULL,2);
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:5192bdfd5e','2026-12-31 05:10:38.967379','2026-12-31 05:10:39.430847','{"methods": {"random": {"method": "random", "settings": {}}, "position": {"method": "position", "settings": {}}}, "seed": 0, "folds": null, "trials": ["first-given"], "graded": null, "replace": [], "train": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-31 05:10:39.781001','2026-12-31 05:10:39.781027','{}');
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
INSERT INTO "settings" VALUES('uid','0ed565f1c53c30d5');
INSERT INTO "settings" VALUES('salt','b5aece6b1624865a');
INSERT INTO "settings" VALUES('protocol','{"consent":"Fine.","hold_minutes":30,"ordering":{"target":2,"pool":false,"most_each":null,"sources":true,"guidelines":"","fastest_seconds":15.0},"grading":{"target":3,"pool":false,"most_each":null,"sources":true,"guidelines":"Read slowly.","fastest_seconds":3.0}}');
INSERT INTO "settings" VALUES('wanted:ordering','3');
INSERT INTO "settings" VALUES('wanted:grading','12');
INSERT INTO "settings" VALUES('wanted:ranking','3');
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
INSERT INTO "skips" VALUES(1,'3c71f0bedc5c7dd0',14,4.1,'2026-12-31 05:10:42.936870','Damaged',NULL);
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
INSERT INTO "tasks" VALUES(1,'d3be10c4519f542e2ecac61b8452a582',3,'ordering',4,'2026-12-31 05:10:38.845549',1,NULL,'ended','2026-12-31 05:40:38.844947','2026-12-31 05:10:38.875524','2026-12-31 05:10:38.897267',NULL,0,NULL);
INSERT INTO "tasks" VALUES(2,'ac35a582f5de5343af0ce5e39d846a64',5,'grading',NULL,'2026-12-31 05:10:42.505035',NULL,1,'ended','2026-12-31 05:40:42.500003','2026-12-31 05:10:42.533459','2026-12-31 05:10:42.533459',NULL,0,NULL);
INSERT INTO "tasks" VALUES(3,'869a160567e5d1d73de7bf216b096a7b',5,'grading',6,'2026-12-31 05:10:42.515805',4,NULL,'ended','2026-12-31 05:40:42.515694','2026-12-31 05:10:42.549147','2026-12-31 05:10:42.549147',NULL,0,NULL);
INSERT INTO "tasks" VALUES(4,'fdafe594bf071fbe612e14275e8b2d7c',5,'grading',NULL,'2026-12-31 05:10:42.526416',NULL,2,'ended','2026-12-31 05:40:42.526363','2026-12-31 05:10:42.588766','2026-12-31 05:10:42.588766',NULL,0,NULL);
INSERT INTO "tasks" VALUES(5,'2b2eb27ad7eda0bc42eb9a1a0650fa39',5,'grading',1,'2026-12-31 05:10:42.543239',10,NULL,'ended','2026-12-31 05:40:42.543180','2026-12-31 05:10:42.617957','2026-12-31 05:10:42.617957',NULL,0,NULL);
INSERT INTO "tasks" VALUES(6,'a6385f0c0af9466ee54ba749bc43742c',5,'grading',9,'2026-12-31 05:10:42.574219',7,NULL,'ended','2026-12-31 05:40:42.574164','2026-12-31 05:10:42.646025','2026-12-31 05:10:42.646025',NULL,0,NULL);
INSERT INTO "tasks" VALUES(7,'ae3c8b28417415e7c44ddec3df02643c',5,'grading',5,'2026-12-31 05:10:42.599995',12,NULL,'ended','2026-12-31 05:40:42.599913','2026-12-31 05:10:42.670026','2026-12-31 05:10:42.670026',NULL,0,NULL);
INSERT INTO "tasks" VALUES(8,'95ed8db72a732a8613aeaa591414ce4a',5,'grading',2,'2026-12-31 05:10:42.627101',11,NULL,'ended','2026-12-31 05:40:42.627032','2026-12-31 05:10:42.689774','2026-12-31 05:10:42.689774',NULL,0,NULL);
INSERT INTO "tasks" VALUES(9,'18d4cb857e5cda75f0603df975ce6a73',5,'grading',10,'2026-12-31 05:10:42.659637',8,NULL,'ended','2026-12-31 05:40:42.659566','2026-12-31 05:10:42.705826','2026-12-31 05:10:42.705826',NULL,0,NULL);
INSERT INTO "tasks" VALUES(10,'d33183ff5f5a05c103afd95b7d6fc9b1',5,'grading',7,'2026-12-31 05:10:42.679131',5,NULL,'ended','2026-12-31 05:40:42.679063','2026-12-31 05:10:42.725358','2026-12-31 05:10:42.725358',NULL,0,NULL);
INSERT INTO "tasks" VALUES(11,'38d52f3b15ef2b85b5f60f4ca29d6568',5,'grading',3,'2026-12-31 05:10:42.694649',9,NULL,'ended','2026-12-31 05:40:42.694590','2026-12-31 05:10:42.731686','2026-12-31 05:10:42.731686',NULL,0,NULL);
INSERT INTO "tasks" VALUES(12,'05f458c6a626e6730c55b85ea02de815',5,'grading',8,'2026-12-31 05:10:42.715224',6,NULL,'ended','2026-12-31 05:40:42.715157','2026-12-31 05:10:42.744225','2026-12-31 05:10:42.744225',NULL,0,NULL);
INSERT INTO "tasks" VALUES(13,'d1fa6dd78b5aa665846d64c30e678b54',4,'grading',NULL,'2026-12-31 05:10:42.881307',NULL,1,'ended','2026-12-31 05:40:42.881210','2026-12-31 05:10:42.906677','2026-12-31 05:10:42.906677','d61f6901b9589a4f',0,NULL);
INSERT INTO "tasks" VALUES(14,'284f111ad8492c969398eb7325ca885f',4,'grading',9,'2026-12-31 05:10:42.883350',7,NULL,'ended','2026-12-31 05:40:42.883269','2026-12-31 05:10:42.925709',NULL,'d61f6901b9589a4f',0,NULL);
INSERT INTO "tasks" VALUES(15,'b355011a5410af46eb3fe4996a9ed1c2',4,'grading',6,'2026-12-31 05:10:42.889258',4,NULL,'ended','2026-12-31 05:40:42.889071','2026-12-31 05:10:42.966033','2026-12-31 05:10:42.966033','d61f6901b9589a4f',0,NULL);
INSERT INTO "tasks" VALUES(16,'75f5f0aedd7bd23f838b57de9e5f19c0',4,'grading',5,'2026-12-31 05:10:42.915733',12,NULL,'ended','2026-12-31 05:40:42.915668','2026-12-31 05:10:42.986415','2026-12-31 05:10:42.986415','d61f6901b9589a4f',0,NULL);
INSERT INTO "tasks" VALUES(17,'5647de3e103dc681401ed27e26821a84',4,'grading',1,'2026-12-31 05:10:42.955958',10,NULL,'ended','2026-12-31 05:40:42.955879','2026-12-31 05:10:43.006010','2026-12-31 05:10:43.006010','d61f6901b9589a4f',0,NULL);
INSERT INTO "tasks" VALUES(18,'c871351d6b81e2c38883ffc74d8d17df',4,'grading',NULL,'2026-12-31 05:10:42.976099',NULL,2,'ended','2026-12-31 05:40:42.976045','2026-12-31 05:10:43.022697','2026-12-31 05:10:43.022697','d61f6901b9589a4f',0,NULL);
INSERT INTO "tasks" VALUES(19,'517f1893cce0b39c3fb6a3a38d3a505d',4,'grading',7,'2026-12-31 05:10:42.997779',5,NULL,'held','2026-12-31 05:40:42.997702',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(20,'8a2eac4a653556d17ff00836513adb74',4,'grading',2,'2026-12-31 05:10:43.012921',11,NULL,'held','2026-12-31 05:40:43.012849',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(21,'a081215d900614b79152008cabca2d45',4,'grading',10,'2026-12-31 05:10:43.075643',8,NULL,'held','2026-12-31 05:40:43.075580',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(22,'0c9c20f324ca53b3e48a1d19e1889eb2',6,'ranking',9,'2026-12-31 05:10:43.138820',13,NULL,'ended','2026-12-31 05:40:43.138728','2026-12-31 05:10:43.162028','2026-12-31 05:10:43.162028',NULL,1,'[[9, 1], [6, 1]]');
INSERT INTO "tasks" VALUES(23,'ffc148befb3767526f75e11c0c45b037',6,'ranking',7,'2026-12-31 05:10:43.140225',14,NULL,'held','2026-12-31 05:40:43.140173',NULL,NULL,NULL,1,'[[7, 1], [10, 1]]');
INSERT INTO "tasks" VALUES(24,'c0dd8f384e8bec3a01402274d9997556',6,'ranking',3,'2026-12-31 05:10:43.146196',15,NULL,'held','2026-12-31 05:40:43.146121',NULL,NULL,NULL,1,'[[3, 1], [8, 1]]');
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
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-31 05:10:38.375200','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-31 05:10:38.375218','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-31 05:10:38.375223','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
CREATE TABLE withdrawals (
	topic_id INTEGER NOT NULL, 
	CONSTRAINT pk_withdrawals PRIMARY KEY (topic_id), 
	CONSTRAINT fk_withdrawals_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id)
);
CREATE INDEX ix_admissions_person_id ON admissions (person_id);
CREATE INDEX ix_consents_person_id ON consents (person_id);
CREATE INDEX ix_items_topic_id_kind ON items (topic_id, kind);
CREATE INDEX ix_items_kind_wanted_question_id_deferred_topic_id ON items (kind, wanted, question_id, "deferred", topic_id);
CREATE INDEX ix_tasks_exercise_id_person_id ON tasks (exercise_id, person_id);
CREATE INDEX ix_tasks_item_id_person_id ON tasks (item_id, person_id);
CREATE INDEX ix_tasks_person_id_kind_state_ended_at_item_id ON tasks (person_id, kind, state, ended_at, item_id);
CREATE INDEX ix_tasks_state_held_until ON tasks (state, held_until);
CREATE INDEX ix_reference_answers_person_id_topic_id ON reference_answers (person_id, topic_id);
CREATE INDEX ix_reference_answers_topic_id ON reference_answers (topic_id);
CREATE INDEX ix_grade_answers_person_id_ordering_id ON grade_answers (person_id, ordering_id);
CREATE INDEX ix_grade_answers_task_id_person_id ON grade_answers (task_id, person_id);
CREATE INDEX ix_grade_answers_ordering_id_person_id ON grade_answers (ordering_id, person_id);
CREATE INDEX ix_ranking_answers_topic_id_person_id ON ranking_answers (topic_id, person_id);
CREATE INDEX ix_ranking_answers_person_id_topic_id ON ranking_answers (person_id, topic_id);
CREATE INDEX ix_skips_task_id ON skips (task_id);
CREATE INDEX ix_exercise_answers_task_id ON exercise_answers (task_id);
CREATE INDEX ix_round_entries_ordering_id ON round_entries (ordering_id);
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
