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
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-31 05:52:28.103228',NULL);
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
INSERT INTO "background_answers" VALUES(1,4,'Age?','["under 30", "older"]',NULL,'2026-12-31 05:52:29.640288');
INSERT INTO "background_answers" VALUES(2,4,'Job?','[]','Bäcker','2026-12-31 05:52:29.645107');
CREATE TABLE consents (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_consents PRIMARY KEY (id), 
	CONSTRAINT fk_consents_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-31 05:52:28.872204');
INSERT INTO "consents" VALUES(2,6,'Fine.','2026-12-31 05:52:29.402087');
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
INSERT INTO "exercise_answers" VALUES(1,'611b70c64f2480de',2,NULL,'2026-12-31 05:52:28.276019','{"grade": "poor", "comment": "", "gaps": []}',0,NULL);
INSERT INTO "exercise_answers" VALUES(2,'b804ca99b8e3f46b',11,NULL,'2026-12-31 05:52:28.618057','{"grade": "poor", "comment": "", "gaps": []}',1,NULL);
INSERT INTO "exercise_answers" VALUES(3,'e71a2625e72eda2b',13,4.1,'2026-12-31 05:52:28.918969','{"grade": "perfect", "comment": "", "gaps": []}',1,NULL);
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
INSERT INTO "exercises" VALUES(1,'practice','grading','','en','["A.", "B."]','["perfect"]','','2026-12-31 05:52:27.998933',NULL);
INSERT INTO "exercises" VALUES(2,'check','grading','','en','["One.", "Two."]','["poor"]','','2026-12-31 05:52:28.033010',NULL);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	trial TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "findings" VALUES(1,1,'first-given','{"title": "With the first sentence given", "rows": {"random": {"\u03c4": {"mean": 0.3333333333333333, "low": 0.0, "high": 0.6666666666666666, "count": 3}, "\u03c4, first sentence given": {"mean": 1.0, "low": null, "high": null, "count": 3}}, "position": {"\u03c4": {"mean": 0.7777777777777777, "low": 0.6666666666666666, "high": 1.0, "count": 3}, "\u03c4, first sentence given": {"mean": 0.8888888888888888, "low": 0.6666666666666666, "high": 1.0, "count": 3}}}, "notes": ["A method that places one sentence after another goes on from the given one; any other has it moved to the front. Even a random order gains from that.", "An interval from fewer than 10 groups of topics tends to be too narrow, and from fewer than 3 it is undefined."], "signature": "sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:7f20ea2a17|combine:any"}');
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
INSERT INTO "grade_answers" VALUES(1,'bc68a1056397b220',3,NULL,'2026-12-31 05:52:28.329620',5,5,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(2,'75ef9e27bf27fdfc',4,NULL,'2026-12-31 05:52:28.394254',5,6,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(3,'0a0ba90f0a578800',5,NULL,'2026-12-31 05:52:28.430251',5,1,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(4,'4a512b36da335407',6,NULL,'2026-12-31 05:52:28.469953',5,9,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(5,'adc766e505b99d76',7,NULL,'2026-12-31 05:52:28.490495',5,10,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(6,'e060266ad487f915',8,NULL,'2026-12-31 05:52:28.522293',5,2,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(7,'eb136078f8e7f968',9,NULL,'2026-12-31 05:52:28.558372',5,7,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(8,'f443ba8d978e81f6',10,NULL,'2026-12-31 05:52:28.598125',5,8,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(9,'653c389fb37fc287',12,NULL,'2026-12-31 05:52:28.636985',5,3,'poor','','[]',0,NULL);
INSERT INTO "grade_answers" VALUES(10,'da190e52d49635ba',15,4.1,'2026-12-31 05:52:29.018444',4,5,'poor','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(11,'827a5204d33ae285',16,4.1,'2026-12-31 05:52:29.098063',4,9,'perfect','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(12,'45db8a8f7b1a536e',17,4.1,'2026-12-31 05:52:29.142171',4,6,'poor','café','[1]',0,NULL);
INSERT INTO "grade_answers" VALUES(13,'bbea3d0590bd0a43',18,4.1,'2026-12-31 05:52:29.186342',4,7,'perfect','café','[1]',0,NULL);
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
INSERT INTO "items" VALUES(7,'grading',1,9,'position',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(8,'grading',2,10,'position',0,1,1,1,0,'en');
INSERT INTO "items" VALUES(9,'grading',3,3,'position',0,1,0,1,0,'en');
INSERT INTO "items" VALUES(10,'grading',1,1,'',0,1,0,1,0,'en');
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
INSERT INTO "links" VALUES(1,3,'eee89bbe2ccbad1115d81db71e9b8bfb4d4df56847f5b7c6a48736e7b2ba11e9','2026-12-31 05:52:24.663278',NULL,NULL);
INSERT INTO "links" VALUES(2,1,'42cd058d7f6ef49deeb502ee57f0c7540858b63d67fd283446c1395c3f452c64','2026-12-31 05:52:28.067510',NULL,NULL);
INSERT INTO "links" VALUES(3,4,'48e4ce01e66be9e37d6a0c83923eafbecebd443992ebeaeec917b77d1d62d37a','2026-12-31 05:52:28.103754',NULL,'19ba12aeeb40db84');
INSERT INTO "links" VALUES(4,5,'91777fec53139ce5eca5503929039a5edf91c4e7b2aaec37d5c1fb6ca82d0ecb','2026-12-31 05:52:28.115094','2026-12-31 05:52:28.824933',NULL);
INSERT INTO "links" VALUES(5,6,'2bd3c14326f21320a6bc23491a3fe63f14febcfb8bbea9c5e3c271d8e17d4b1b','2026-12-31 05:52:29.295769',NULL,NULL);
CREATE TABLE measures (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	higher_is_better BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_measures PRIMARY KEY (id), 
	CONSTRAINT uq_measures_name UNIQUE (name)
);
INSERT INTO "measures" VALUES(1,'fluency',1,'2026-12-31 05:52:25.609881');
INSERT INTO "measures" VALUES(2,'困惑度',0,'2026-12-31 05:52:25.610700');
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
INSERT INTO "open_links" VALUES(1,'5b652ae0bcc0ed1dfa08be270b7780d79157c0d0c658d3041e20ad603588d347','["judge"]',5,0,'C0DE','2026-12-31 05:52:28.046432',NULL);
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
INSERT INTO "orderings" VALUES(4,1,'d30492b1a6b0bfa82dca010a8d4459845825b35b2c8074db7d64d08818766a53','["B0", "B7", "C5", "A2"]');
INSERT INTO "orderings" VALUES(5,1,'3fc5f01c5f4dcb6e400b7c4a1db801248e2342b0ed737a40ac2a3d08b4e6f927','["A2", "C5", "B7", "B0"]');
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
	languages JSON, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_name UNIQUE (name), 
	CONSTRAINT uq_people_worker_id UNIQUE (worker_id)
);
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-31 05:52:24.480180',NULL,NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-31 05:52:24.574380',NULL,NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-31 05:52:24.661875',NULL,NULL,'{}');
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-31 05:52:28.101750',NULL,'5f3a9c','{"en": true, "pt": true}');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-31 05:52:28.114364','always poor',NULL,'{}');
INSERT INTO "people" VALUES(6,'Rae','invited','2026-12-31 05:52:29.294757',NULL,NULL,'{}');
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
INSERT INTO "ranking_answers" VALUES(1,'6d8b7ca4751effd5',22,NULL,'2026-12-31 05:52:29.501656',6,1,6,1,'[[6, 2.0], [9, 1.0]]','Near.',NULL);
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
INSERT INTO "reference_answers" VALUES(1,'4627c8e6cfb0c2ad7ede9d653726d766',NULL,NULL,'2026-12-31 05:52:24.575097',2,1,1,NULL);
INSERT INTO "reference_answers" VALUES(2,'be074643806d1eb04172455030c12124',NULL,NULL,'2026-12-31 05:52:24.575104',2,2,2,NULL);
INSERT INTO "reference_answers" VALUES(3,'db65685059e85897b6eced875b4fc941',NULL,NULL,'2026-12-31 05:52:24.575107',2,3,3,NULL);
INSERT INTO "reference_answers" VALUES(4,'3592ea2d01e40b0c',1,NULL,'2026-12-31 05:52:24.859448',3,1,4,NULL);
INSERT INTO "reference_answers" VALUES(5,'3169eebbd94e1546',1,NULL,'2026-12-31 05:52:24.878196',3,1,5,NULL);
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
CREATE TABLE room_answers (
	id INTEGER NOT NULL, 
	step_id INTEGER NOT NULL, 
	sender TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	response JSON, 
	by_hand BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_room_answers PRIMARY KEY (id), 
	CONSTRAINT uq_room_answers_step_id_sender_number UNIQUE (step_id, sender, number), 
	CONSTRAINT fk_room_answers_step_id FOREIGN KEY(step_id) REFERENCES room_steps (id)
);
INSERT INTO "room_answers" VALUES(1,1,'abababababababababababababababab',1,'[3, 1, 0, 2]',0,'2026-12-31 05:52:29.820789');
CREATE TABLE room_steps (
	id INTEGER NOT NULL, 
	room_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	topic_id INTEGER NOT NULL, 
	sentence_ids JSON NOT NULL, 
	makers JSON NOT NULL, 
	question_id INTEGER DEFAULT '0' NOT NULL, 
	created_at DATETIME NOT NULL, 
	revealed_at DATETIME, 
	CONSTRAINT pk_room_steps PRIMARY KEY (id), 
	CONSTRAINT fk_room_steps_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_room_steps_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id)
);
INSERT INTO "room_steps" VALUES(1,1,'ordering',2,'["A1", "B7", "C6", "B1"]','[]',0,'2026-12-31 05:52:29.787289','2026-12-31 05:52:29.834106');
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_rooms PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES(1,'7n7zzx','2026-12-31 05:52:29.763811',NULL);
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
INSERT INTO "round_grades" VALUES(3,1,0);
INSERT INTO "round_grades" VALUES(3,3,0);
INSERT INTO "round_grades" VALUES(3,4,0);
INSERT INTO "round_grades" VALUES(3,5,0);
INSERT INTO "round_grades" VALUES(3,6,0);
INSERT INTO "round_grades" VALUES(3,9,0);
INSERT INTO "round_grades" VALUES(3,10,0);
INSERT INTO "round_grades" VALUES(3,11,0);
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	question_id INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'2026-12-31 05:52:25.219258',NULL,0);
INSERT INTO "rounds" VALUES(2,'2026-12-31 05:52:25.573476','2026-12-31 05:52:25.678889',0);
INSERT INTO "rounds" VALUES(3,'2026-12-31 05:52:29.219037',NULL,0);
INSERT INTO "rounds" VALUES(4,'2026-12-31 05:52:29.346518',NULL,1);
INSERT INTO "rounds" VALUES(5,'2026-12-31 05:52:29.719984',NULL,2);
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:7f20ea2a17','2026-12-31 05:52:24.931325','2026-12-31 05:52:25.263547','{"methods": {"random": {"method": "random", "settings": {}}, "position": {"method": "position", "settings": {}}}, "seed": 0, "folds": null, "trials": ["first-given"], "graded": null, "replace": [], "train": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-31 05:52:25.543933','2026-12-31 05:52:25.543947','{}');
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
INSERT INTO "settings" VALUES('uid','f232c17481f58b8a');
INSERT INTO "settings" VALUES('salt','42390be61259d31b');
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
INSERT INTO "skips" VALUES(1,'d5fcfa49ce6c01a5',14,4.1,'2026-12-31 05:52:28.965599','Damaged',NULL);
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
INSERT INTO "tasks" VALUES(1,'02309a695d5c2881d88fc66e0a99a1f5',3,'ordering',4,'2026-12-31 05:52:24.792377',1,NULL,'ended','2026-12-31 06:22:24.791904','2026-12-31 05:52:24.851329','2026-12-31 05:52:24.878047',NULL,0,NULL);
INSERT INTO "tasks" VALUES(2,'79d40b99751cf3f1f127b357cfa1f8b2',5,'grading',NULL,'2026-12-31 05:52:28.199245',NULL,1,'ended','2026-12-31 06:22:28.198617','2026-12-31 05:52:28.273505','2026-12-31 05:52:28.273505',NULL,0,NULL);
INSERT INTO "tasks" VALUES(3,'fc6687bdca5914a926bfcefe39ac958a',5,'grading',5,'2026-12-31 05:52:28.234690',12,NULL,'ended','2026-12-31 06:22:28.234574','2026-12-31 05:52:28.314783','2026-12-31 05:52:28.314783',NULL,0,NULL);
INSERT INTO "tasks" VALUES(4,'33cc817dcf7e1f9ad24721db840d28d0',5,'grading',6,'2026-12-31 05:52:28.235756',4,NULL,'ended','2026-12-31 06:22:28.235716','2026-12-31 05:52:28.394018','2026-12-31 05:52:28.394018',NULL,0,NULL);
INSERT INTO "tasks" VALUES(5,'9ff64620e4b9f169405f8ddff54c5a65',5,'grading',1,'2026-12-31 05:52:28.299209',10,NULL,'ended','2026-12-31 06:22:28.299138','2026-12-31 05:52:28.430027','2026-12-31 05:52:28.430027',NULL,0,NULL);
INSERT INTO "tasks" VALUES(6,'0e8730a78bb00d98dd4bcc52a0f43e36',5,'grading',9,'2026-12-31 05:52:28.372282',7,NULL,'ended','2026-12-31 06:22:28.372203','2026-12-31 05:52:28.469772','2026-12-31 05:52:28.469772',NULL,0,NULL);
INSERT INTO "tasks" VALUES(7,'09b8001e9c775ae921d1ad3e2ffc336e',5,'grading',10,'2026-12-31 05:52:28.408329',8,NULL,'ended','2026-12-31 06:22:28.408254','2026-12-31 05:52:28.490307','2026-12-31 05:52:28.490307',NULL,0,NULL);
INSERT INTO "tasks" VALUES(8,'904fa809b9848c24b933f54dbc1befc4',5,'grading',2,'2026-12-31 05:52:28.456064',11,NULL,'ended','2026-12-31 06:22:28.455993','2026-12-31 05:52:28.522046','2026-12-31 05:52:28.522046',NULL,0,NULL);
INSERT INTO "tasks" VALUES(9,'70317a08d8c1ddcca2f58e3d6d51d8ba',5,'grading',7,'2026-12-31 05:52:28.474368',5,NULL,'ended','2026-12-31 06:22:28.474305','2026-12-31 05:52:28.558145','2026-12-31 05:52:28.558145',NULL,0,NULL);
INSERT INTO "tasks" VALUES(10,'6cb8d42077de0b6e833680ac97b14f00',5,'grading',8,'2026-12-31 05:52:28.508100',6,NULL,'ended','2026-12-31 06:22:28.508029','2026-12-31 05:52:28.597918','2026-12-31 05:52:28.597918',NULL,0,NULL);
INSERT INTO "tasks" VALUES(11,'20cfbbbc6bdc781fd2837d092207b69f',5,'grading',NULL,'2026-12-31 05:52:28.540172',NULL,2,'ended','2026-12-31 06:22:28.540116','2026-12-31 05:52:28.617925','2026-12-31 05:52:28.617925',NULL,0,NULL);
INSERT INTO "tasks" VALUES(12,'21d81cd97baa466abe4e7d0e36ead2c2',5,'grading',3,'2026-12-31 05:52:28.579534',9,NULL,'ended','2026-12-31 06:22:28.579453','2026-12-31 05:52:28.636812','2026-12-31 05:52:28.636812',NULL,0,NULL);
INSERT INTO "tasks" VALUES(13,'0d110157a396b93e7253498ead9984db',4,'grading',NULL,'2026-12-31 05:52:28.891497',NULL,1,'ended','2026-12-31 06:22:28.891450','2026-12-31 05:52:28.918778','2026-12-31 05:52:28.918778','19ba12aeeb40db84',0,NULL);
INSERT INTO "tasks" VALUES(14,'6e5f522c09f531b1d8765726740da75f',4,'grading',1,'2026-12-31 05:52:28.901129',10,NULL,'ended','2026-12-31 06:22:28.900957','2026-12-31 05:52:28.954249',NULL,'19ba12aeeb40db84',0,NULL);
INSERT INTO "tasks" VALUES(15,'635989bcc2cbf3bfb1d1a47bcb4d3caa',4,'grading',5,'2026-12-31 05:52:28.902694',12,NULL,'ended','2026-12-31 06:22:28.902653','2026-12-31 05:52:29.018218','2026-12-31 05:52:29.018218','19ba12aeeb40db84',0,NULL);
INSERT INTO "tasks" VALUES(16,'a2b2cd1f751b57ad0bc87bf3a39933ba',4,'grading',9,'2026-12-31 05:52:28.931924',7,NULL,'ended','2026-12-31 06:22:28.931855','2026-12-31 05:52:29.097821','2026-12-31 05:52:29.097821','19ba12aeeb40db84',0,NULL);
INSERT INTO "tasks" VALUES(17,'89d90724667b5750c3e90ce12ca492c2',4,'grading',6,'2026-12-31 05:52:28.998268',4,NULL,'ended','2026-12-31 06:22:28.998178','2026-12-31 05:52:29.141952','2026-12-31 05:52:29.141952','19ba12aeeb40db84',0,NULL);
INSERT INTO "tasks" VALUES(18,'66029b6660133fa57867c5d155c6e52b',4,'grading',7,'2026-12-31 05:52:29.070155',5,NULL,'ended','2026-12-31 06:22:29.070086','2026-12-31 05:52:29.186120','2026-12-31 05:52:29.186120','19ba12aeeb40db84',0,NULL);
INSERT INTO "tasks" VALUES(19,'cd5cce2ce62dea4946c0cc8913bca697',4,'grading',10,'2026-12-31 05:52:29.122734',8,NULL,'held','2026-12-31 06:22:29.122656',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(20,'dc1b8cb6dcf8a26d978f3c64c3c02a49',4,'grading',NULL,'2026-12-31 05:52:29.164121',NULL,2,'held','2026-12-31 06:22:29.164047',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(21,'d75251f8443a6403682daa163b232943',4,'grading',2,'2026-12-31 05:52:29.267346',11,NULL,'held','2026-12-31 06:22:29.267264',NULL,NULL,NULL,0,NULL);
INSERT INTO "tasks" VALUES(22,'538fe12deeb8a50ac8bf3a54d7077025',6,'ranking',6,'2026-12-31 05:52:29.454095',13,NULL,'ended','2026-12-31 06:22:29.453973','2026-12-31 05:52:29.490395','2026-12-31 05:52:29.490395',NULL,1,'[[6, 1], [9, 1]]');
INSERT INTO "tasks" VALUES(23,'dc0bc5a5df5001e13b6fcd943f0352c6',6,'ranking',10,'2026-12-31 05:52:29.455801',14,NULL,'held','2026-12-31 06:22:29.455749',NULL,NULL,NULL,1,'[[10, 1], [7, 1]]');
INSERT INTO "tasks" VALUES(24,'3138fab45c984a36736b4069368e1aae',6,'ranking',8,'2026-12-31 05:52:29.465619',15,NULL,'held','2026-12-31 06:22:29.465535',NULL,NULL,NULL,1,'[[8, 1], [3, 1]]');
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
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-31 05:52:24.554710','en','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-31 05:52:24.554725','en','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-31 05:52:24.554730','en','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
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
CREATE INDEX ix_tasks_state_held_until ON tasks (state, held_until);
CREATE INDEX ix_tasks_person_id_kind_state_ended_at_item_id ON tasks (person_id, kind, state, ended_at, item_id);
CREATE INDEX ix_tasks_exercise_id_person_id ON tasks (exercise_id, person_id);
CREATE INDEX ix_reference_answers_topic_id ON reference_answers (topic_id);
CREATE INDEX ix_reference_answers_person_id_topic_id ON reference_answers (person_id, topic_id);
CREATE INDEX ix_grade_answers_person_id_ordering_id ON grade_answers (person_id, ordering_id);
CREATE INDEX ix_grade_answers_task_id_person_id ON grade_answers (task_id, person_id);
CREATE INDEX ix_grade_answers_ordering_id_person_id ON grade_answers (ordering_id, person_id);
CREATE INDEX ix_ranking_answers_person_id_topic_id ON ranking_answers (person_id, topic_id);
CREATE INDEX ix_ranking_answers_topic_id_person_id ON ranking_answers (topic_id, person_id);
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
CREATE TRIGGER room_answers_no_update BEFORE UPDATE ON room_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER room_answers_no_delete BEFORE DELETE ON room_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER round_grades_no_update BEFORE UPDATE ON round_grades BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER round_grades_no_delete BEFORE DELETE ON round_grades BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER skips_no_update BEFORE UPDATE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER skips_no_delete BEFORE DELETE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
COMMIT;
