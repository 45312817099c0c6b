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
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-25 15:07:03.912665');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE consents (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_consents PRIMARY KEY (id), 
	CONSTRAINT fk_consents_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-25 15:07:04.022439');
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
INSERT INTO "exercise_answers" VALUES(1,'7bf34af961f8e3d7',2,'{"grade": "poor", "comment": "", "gaps": []}',0,NULL,'2026-12-25 15:07:03.936993');
INSERT INTO "exercise_answers" VALUES(2,'c52101475ff068fe',10,'{"grade": "poor", "comment": "", "gaps": []}',1,NULL,'2026-12-25 15:07:03.994288');
INSERT INTO "exercise_answers" VALUES(3,'98479941229ef912',13,'{"grade": "perfect", "comment": "", "gaps": []}',1,4.1,'2026-12-25 15:07:04.030728');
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
INSERT INTO "exercises" VALUES(1,'practice','judge','','en','["A.", "B."]','["perfect"]','','2026-12-25 15:07:03.901653',NULL);
INSERT INTO "exercises" VALUES(2,'check','judge','','en','["One.", "Two."]','["poor"]','','2026-12-25 15:07:03.903793',NULL);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	trial TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "findings" VALUES(1,1,'first-given','{"title": "With the first sentence given", "rows": {"random": {"\u03c4": {"mean": 0.5555555555555555, "low": 0.3333333333333333, "high": 0.6666666666666666, "count": 3}, "\u03c4, first sentence given": {"mean": 0.9444444444444443, "low": 0.8333333333333334, "high": 1.0, "count": 3}}, "position": {"\u03c4": {"mean": 0.7777777777777777, "low": 0.6666666666666666, "high": 1.0, "count": 3}, "\u03c4, first sentence given": {"mean": 0.8333333333333334, "low": 0.6666666666666666, "high": 1.0, "count": 3}}}, "notes": ["A method that places one sentence after another goes on from the given one; any other has it moved to the front. Even a random order gains from that.", "An interval from fewer than 10 groups of topics tends to be too narrow, and from fewer than 3 it is undefined."], "signature": "sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:6805d8b601|combine:any"}');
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
INSERT INTO "grade_answers" VALUES(1,'5a91d619f4100699',5,1,'poor',3,NULL,'2026-12-25 15:07:03.945876','','[]');
INSERT INTO "grade_answers" VALUES(2,'0237d82d31769891',5,5,'poor',4,NULL,'2026-12-25 15:07:03.952407','','[]');
INSERT INTO "grade_answers" VALUES(3,'4a4d5da8e2bcf782',5,9,'poor',5,NULL,'2026-12-25 15:07:03.959816','','[]');
INSERT INTO "grade_answers" VALUES(4,'0500c49b95a469c4',5,6,'poor',6,NULL,'2026-12-25 15:07:03.965464','','[]');
INSERT INTO "grade_answers" VALUES(5,'dd48414f9ae49ffa',5,7,'poor',7,NULL,'2026-12-25 15:07:03.971058','','[]');
INSERT INTO "grade_answers" VALUES(6,'d494513a8c309cd3',5,10,'poor',8,NULL,'2026-12-25 15:07:03.982129','','[]');
INSERT INTO "grade_answers" VALUES(7,'7523d8f2cf734729',5,2,'poor',9,NULL,'2026-12-25 15:07:03.988465','','[]');
INSERT INTO "grade_answers" VALUES(8,'a08e7452c9d6f237',5,3,'poor',11,NULL,'2026-12-25 15:07:03.997076','','[]');
INSERT INTO "grade_answers" VALUES(9,'35da918ed8aede7b',5,8,'poor',12,NULL,'2026-12-25 15:07:04.000102','','[]');
INSERT INTO "grade_answers" VALUES(10,'011b13f45bc1ee8e',4,1,'poor',15,4.1,'2026-12-25 15:07:04.044856','café','[1]');
INSERT INTO "grade_answers" VALUES(11,'aa9198e51b041c8c',4,6,'perfect',16,4.1,'2026-12-25 15:07:04.051012','café','[1]');
INSERT INTO "grade_answers" VALUES(12,'05c39ed05cac32cb',4,5,'poor',17,4.1,'2026-12-25 15:07:04.056788','café','[1]');
INSERT INTO "grade_answers" VALUES(13,'c904896cba99b2e0',4,2,'perfect',18,4.1,'2026-12-25 15:07:04.062595','café','[1]');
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
INSERT INTO "items" VALUES(4,'judge',1,6,'random',0,1,1,1);
INSERT INTO "items" VALUES(5,'judge',2,7,'random',0,1,1,1);
INSERT INTO "items" VALUES(6,'judge',3,8,'random',0,1,0,1);
INSERT INTO "items" VALUES(7,'judge',1,9,'position',0,1,0,1);
INSERT INTO "items" VALUES(8,'judge',2,10,'position',0,1,1,1);
INSERT INTO "items" VALUES(9,'judge',3,3,'position',0,1,0,1);
INSERT INTO "items" VALUES(10,'judge',1,1,'',0,1,1,1);
INSERT INTO "items" VALUES(11,'judge',2,2,'',0,1,1,1);
INSERT INTO "items" VALUES(12,'judge',1,5,'',0,1,1,1);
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
INSERT INTO "links" VALUES(1,3,'8916b066e6953c7ca076f40170ff023515b74da39309ebee2a96feb3e7bf01d7','2026-12-25 15:07:02.838814',NULL);
INSERT INTO "links" VALUES(2,1,'c2a8d5d0d2570a1e8be614cb8684675b6daa09fc3dc3e91bf7ae4a7fd224eb30','2026-12-25 15:07:03.906957',NULL);
INSERT INTO "links" VALUES(3,4,'0f3b5e67cb997afe5cefc4193d3d7aca893942a81f2c2b974fd0e49653b277a9','2026-12-25 15:07:03.913173',NULL);
INSERT INTO "links" VALUES(4,5,'e638aefc4c83bf0d67a129344571f4a72852948f156bad1856d58c93587a9ade','2026-12-25 15:07:03.915165','2026-12-25 15:07:04.012400');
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
INSERT INTO "open_links" VALUES(1,'587431fb9f37afd6880c9708b53e908c68e6aa9f71a504822cf3baaa21822433','["judge"]',5,0,'C0DE','2026-12-25 15:07:03.905447',NULL);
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
INSERT INTO "orderings" VALUES(4,1,'e0875e84c1e795776a2a9d44966bd50343230c34f87112c4d54193b904e0eba0','["B0", "A2", "B7", "C5"]');
INSERT INTO "orderings" VALUES(5,1,'2a387512f3ab9532627f6047914860db08e8500ea8d83c492a027199006cb1af','["C5", "B7", "A2", "B0"]');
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
	CONSTRAINT fk_outputs_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT fk_outputs_topic_id FOREIGN KEY(topic_id) REFERENCES topics (id), 
	CONSTRAINT fk_outputs_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT uq_outputs_method_run_id_topic_id UNIQUE (method, run_id, topic_id)
);
INSERT INTO "outputs" VALUES(1,1,'random',1,6,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(2,1,'random',2,7,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(3,1,'random',3,8,'','[]','{"steps": [], "edges": []}');
INSERT INTO "outputs" VALUES(4,1,'position',1,9,'','[]','{"steps": [[[], ["B0"], {"place in the document": 1.0}, "Sentence 1 of B (2031-03-02)."], [["B0"], ["A2"], {"place in the document": 3.0}, "Sentence 3 of A (2031-03-01)."], [["B0", "A2"], ["C5"], {"place in the document": 6.0}, "Sentence 6 of C (2031-03-03)."], [["B0", "A2", "C5"], ["B7"], {"place in the document": 8.0}, "Sentence 8 of B (2031-03-02)."]], "edges": []}');
INSERT INTO "outputs" VALUES(5,1,'position',2,10,'','[]','{"steps": [[[], ["A1"], {"place in the document": 2.0}, "Sentence 2 of A (2031-03-01)."], [["A1"], ["B1"], {"place in the document": 2.0}, "Sentence 2 of B (2031-03-02)."], [["A1", "B1"], ["C6"], {"place in the document": 7.0}, "Sentence 7 of C (2031-03-03)."], [["A1", "B1", "C6"], ["B7"], {"place in the document": 8.0}, "Sentence 8 of B (2031-03-02)."]], "edges": []}');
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
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-25 15:07:02',NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-25 15:07:02.794507',NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-25 15:07:02.836801',NULL,NULL);
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-25 15:07:03.911533',NULL,'5f3a9c');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-25 15:07:03.914837','always poor',NULL);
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
INSERT INTO "reference_answers" VALUES(1,'4279d2eefb6b923fe89fe4a4f97096a7',2,1,1,NULL,NULL,'2026-12-25 15:07:02.803265');
INSERT INTO "reference_answers" VALUES(2,'2b8e268fe47d2bd3aa974acdb6fddcef',2,2,2,NULL,NULL,'2026-12-25 15:07:02.810332');
INSERT INTO "reference_answers" VALUES(3,'96d009dcf50fcd5a861f3e5d485d5ee2',2,3,3,NULL,NULL,'2026-12-25 15:07:02.814364');
INSERT INTO "reference_answers" VALUES(4,'549edd2c32acc44a',3,4,1,1,NULL,'2026-12-25 15:07:02.889732');
INSERT INTO "reference_answers" VALUES(5,'4b0733e149e7051a',3,5,1,1,NULL,'2026-12-25 15:07:02.897531');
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
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	CONSTRAINT pk_rounds PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'2026-12-25 15:07:03.191774',NULL);
INSERT INTO "rounds" VALUES(2,'2026-12-25 15:07:03.231741','2026-12-25 15:07:03.240180');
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:6805d8b601','2026-12-25 15:07:02.917106','2026-12-25 15:07:03.171077','{"methods": ["random", "position"], "seed": 0, "settings": {}, "folds": null, "train": null, "trials": ["first-given"], "graded": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-25 15:07:03.226207','2026-12-25 15:07:03.226224','{}');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('uid','f72441fc87c9821d');
INSERT INTO "settings" VALUES('salt','05a8fe1c9b9ef0a5');
INSERT INTO "settings" VALUES('protocol','{"ordering":{"target":2,"pool":false,"most_each":null,"sources":true,"guidelines":"","fastest_seconds":15.0},"grading":{"target":3,"pool":false,"most_each":null,"sources":true,"guidelines":"Read slowly.","fastest_seconds":3.0},"consent":"Fine.","hold_minutes":30}');
INSERT INTO "settings" VALUES('wanted:annotator','3');
INSERT INTO "settings" VALUES('wanted:judge','9');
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
INSERT INTO "skips" VALUES(1,'10d417fb2fd5ce18',14,'Damaged',4.1,'2026-12-25 15:07:04.038693');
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
	CONSTRAINT uq_tasks_person_id_role_ordering_id UNIQUE (person_id, role, ordering_id), 
	CONSTRAINT uq_tasks_key UNIQUE ("key"), 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_tasks_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT fk_tasks_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_tasks_exercise_id FOREIGN KEY(exercise_id) REFERENCES exercises (id)
);
INSERT INTO "tasks" VALUES(1,'d1347c1cbf030b1ce71080e30bbf6a6e',3,'annotator',4,'2026-12-25 15:07:02.870187',1,NULL,'ended','2026-12-25 15:37:02.869491','2026-12-25 15:07:02.891866');
INSERT INTO "tasks" VALUES(2,'1f918e274a03db6bf795713d9d4515d7',5,'judge',NULL,'2026-12-25 15:07:03.923792',NULL,1,'ended','2026-12-25 15:37:03.923481','2026-12-25 15:07:03.937215');
INSERT INTO "tasks" VALUES(3,'194bc10a831d6c067e333b6646374a9c',5,'judge',1,'2026-12-25 15:07:03.927096',10,NULL,'ended','2026-12-25 15:37:03.939108','2026-12-25 15:07:03.946102');
INSERT INTO "tasks" VALUES(4,'8d301e2a9b39c220172c13618b098c73',5,'judge',5,'2026-12-25 15:07:03.930163',12,NULL,'ended','2026-12-25 15:37:03.948292','2026-12-25 15:07:03.952482');
INSERT INTO "tasks" VALUES(5,'830e067ec5145a93b9368d9a9fcd3b5d',5,'judge',9,'2026-12-25 15:07:03.940263',7,NULL,'ended','2026-12-25 15:37:03.955487','2026-12-25 15:07:03.959897');
INSERT INTO "tasks" VALUES(6,'9c5af35097de562c3c9721ed8365fe95',5,'judge',6,'2026-12-25 15:07:03.949449',4,NULL,'ended','2026-12-25 15:37:03.961713','2026-12-25 15:07:03.965536');
INSERT INTO "tasks" VALUES(7,'bad45712524d5ba41f74b22b5c67c437',5,'judge',7,'2026-12-25 15:07:03.956704',5,NULL,'ended','2026-12-25 15:37:03.967218','2026-12-25 15:07:03.971144');
INSERT INTO "tasks" VALUES(8,'b94b699748d91fe888bd1a829979859d',5,'judge',10,'2026-12-25 15:07:03.962815',8,NULL,'ended','2026-12-25 15:37:03.973101','2026-12-25 15:07:03.982211');
INSERT INTO "tasks" VALUES(9,'7e38d7396f9df57ecec75b2db3cf4541',5,'judge',2,'2026-12-25 15:07:03.968290',11,NULL,'ended','2026-12-25 15:37:03.984207','2026-12-25 15:07:03.988541');
INSERT INTO "tasks" VALUES(10,'191c515811efe51fed083f3d734744c3',5,'judge',NULL,'2026-12-25 15:07:03.978650',NULL,2,'ended','2026-12-25 15:37:03.990354','2026-12-25 15:07:03.994368');
INSERT INTO "tasks" VALUES(11,'b6c9fff07183adc560f5806f89521b2f',5,'judge',3,'2026-12-25 15:07:03.985055',9,NULL,'ended','2026-12-25 15:37:03.990354','2026-12-25 15:07:03.997153');
INSERT INTO "tasks" VALUES(12,'0879e332c8cab8815987ac45dd4fcc00',5,'judge',8,'2026-12-25 15:07:03.991041',6,NULL,'ended','2026-12-25 15:37:03.990998','2026-12-25 15:07:04.000180');
INSERT INTO "tasks" VALUES(13,'ad70b9edca17854e65d60be3e8ab92ad',4,'judge',NULL,'2026-12-25 15:07:04.024980',NULL,1,'ended','2026-12-25 15:37:04.024938','2026-12-25 15:07:04.030833');
INSERT INTO "tasks" VALUES(14,'ac18d59e7b9fe634572300c9d470170f',4,'judge',9,'2026-12-25 15:07:04.026182',7,NULL,'ended','2026-12-25 15:37:04.032484','2026-12-25 15:07:04.038854');
INSERT INTO "tasks" VALUES(15,'f547a76289d17b68511a498e9566a5d7',4,'judge',1,'2026-12-25 15:07:04.027133',10,NULL,'ended','2026-12-25 15:37:04.040887','2026-12-25 15:07:04.044938');
INSERT INTO "tasks" VALUES(16,'181de1bad00d7354d71b1168de052918',4,'judge',6,'2026-12-25 15:07:04.033609',4,NULL,'ended','2026-12-25 15:37:04.046944','2026-12-25 15:07:04.051089');
INSERT INTO "tasks" VALUES(17,'ea8e41f5c352cebb7cb34ae8bb019640',4,'judge',5,'2026-12-25 15:07:04.042023',12,NULL,'ended','2026-12-25 15:37:04.052901','2026-12-25 15:07:04.056868');
INSERT INTO "tasks" VALUES(18,'6415dc51acfcec7342d7c1e7467049f7',4,'judge',2,'2026-12-25 15:07:04.048135',11,NULL,'ended','2026-12-25 15:37:04.058671','2026-12-25 15:07:04.062673');
INSERT INTO "tasks" VALUES(19,'5984373395e7670afc126b7b2c8666ba',4,'judge',7,'2026-12-25 15:07:04.054001',5,NULL,'held','2026-12-25 15:37:04.064573',NULL);
INSERT INTO "tasks" VALUES(20,'668dbdfa7776147894ee181e08040d64',4,'judge',10,'2026-12-25 15:07:04.059759',8,NULL,'held','2026-12-25 15:37:04.064573',NULL);
INSERT INTO "tasks" VALUES(21,'b209809ae1864c1f835a3040dea5ec0e',4,'judge',NULL,'2026-12-25 15:07:04.065649',NULL,2,'held','2026-12-25 15:37:04.065605',NULL);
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
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-25 15:07:02.791037','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-25 15:07:02.807565','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-25 15:07:02.812081','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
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
COMMIT;
