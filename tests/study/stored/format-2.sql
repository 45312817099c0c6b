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
INSERT INTO "admissions" VALUES(1,4,1,'2026-12-25 14:47:16.254038');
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
INSERT INTO "consents" VALUES(1,4,'Fine.','2026-12-25 14:47:16.626685');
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
INSERT INTO "exercise_answers" VALUES(1,'ab7b30e4c7aabef0',2,'{"grade": "poor", "comment": "", "gaps": []}',0,NULL,'2026-12-25 14:47:16.309850');
INSERT INTO "exercise_answers" VALUES(2,'6fff9436f0ed936e',5,'{"grade": "poor", "comment": "", "gaps": []}',1,NULL,'2026-12-25 14:47:16.415355');
INSERT INTO "exercise_answers" VALUES(3,'fa54081082b02dfa',13,'{"grade": "perfect", "comment": "", "gaps": []}',1,4.1,'2026-12-25 14:47:16.651383');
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
INSERT INTO "exercises" VALUES(1,'practice','judge','','en','["A.", "B."]','["perfect"]','','2026-12-25 14:47:16.193155',NULL);
INSERT INTO "exercises" VALUES(2,'check','judge','','en','["One.", "Two."]','["poor"]','','2026-12-25 14:47:16.204340',NULL);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	trial TEXT NOT NULL, 
	content JSON NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT fk_findings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "findings" VALUES(1,1,'first-given','{"title": "With the first sentence given", "rows": {"random": {"\u03c4": {"mean": 0.5555555555555555, "low": 0.3333333333333333, "high": 0.6666666666666666, "count": 3}, "\u03c4, first sentence given": {"mean": 0.9444444444444443, "low": 0.8333333333333334, "high": 1.0, "count": 3}}, "position": {"\u03c4": {"mean": 0.7777777777777777, "low": 0.6666666666666666, "high": 1.0, "count": 3}, "\u03c4, first sentence given": {"mean": 0.8333333333333334, "low": 0.6666666666666666, "high": 1.0, "count": 3}}}, "notes": ["A method that places one sentence after another goes on from the given one; any other has it moved to the front. Even a random order gains from that.", "An interval from fewer than 10 groups of topics tends to be too narrow, and from fewer than 3 it is undefined."], "signature": "sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:f4a0a0faf7|combine:any"}');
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
INSERT INTO "grade_answers" VALUES(1,'b18a1c57e444ef11',5,5,'poor',3,NULL,'2026-12-25 14:47:16.349448','','[]');
INSERT INTO "grade_answers" VALUES(2,'1f3ae362fea54152',5,6,'poor',4,NULL,'2026-12-25 14:47:16.383379','','[]');
INSERT INTO "grade_answers" VALUES(3,'1c3b691622c3ce64',5,1,'poor',6,NULL,'2026-12-25 14:47:16.443109','','[]');
INSERT INTO "grade_answers" VALUES(4,'219e030b1493fe5e',5,9,'poor',7,NULL,'2026-12-25 14:47:16.466847','','[]');
INSERT INTO "grade_answers" VALUES(5,'694b75fe058742c1',5,10,'poor',8,NULL,'2026-12-25 14:47:16.494957','','[]');
INSERT INTO "grade_answers" VALUES(6,'bf2ddcd589f3b8e9',5,2,'poor',9,NULL,'2026-12-25 14:47:16.511491','','[]');
INSERT INTO "grade_answers" VALUES(7,'6e4b9c6136f162c6',5,7,'poor',10,NULL,'2026-12-25 14:47:16.538931','','[]');
INSERT INTO "grade_answers" VALUES(8,'023e622260876fb0',5,8,'poor',11,NULL,'2026-12-25 14:47:16.549273','','[]');
INSERT INTO "grade_answers" VALUES(9,'26084970a92c9d8d',5,3,'poor',12,NULL,'2026-12-25 14:47:16.563257','','[]');
INSERT INTO "grade_answers" VALUES(10,'359cf56378ebbaa3',4,5,'poor',15,4.1,'2026-12-25 14:47:16.711021','café','[1]');
INSERT INTO "grade_answers" VALUES(11,'8e86a2e250f32fa4',4,9,'perfect',16,4.1,'2026-12-25 14:47:16.737692','café','[1]');
INSERT INTO "grade_answers" VALUES(12,'9186936145ef1db8',4,6,'poor',17,4.1,'2026-12-25 14:47:16.752529','café','[1]');
INSERT INTO "grade_answers" VALUES(13,'97340bc70aa1d7c1',4,7,'perfect',18,4.1,'2026-12-25 14:47:16.780923','café','[1]');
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
INSERT INTO "items" VALUES(7,'judge',1,9,'position',0,1,1,1);
INSERT INTO "items" VALUES(8,'judge',2,10,'position',0,1,1,1);
INSERT INTO "items" VALUES(9,'judge',3,3,'position',0,1,0,1);
INSERT INTO "items" VALUES(10,'judge',1,1,'',0,1,0,1);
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
INSERT INTO "links" VALUES(1,3,'4742e9adfd9ef259d5348c786014368838fc8b492361edf1f2f00782e095bb25','2026-12-25 14:47:14.911898',NULL);
INSERT INTO "links" VALUES(2,1,'44b434bcb60d1adf5cb4b8e420b447f46b6077841990c534032f655f34be80a8','2026-12-25 14:47:16.234056',NULL);
INSERT INTO "links" VALUES(3,4,'1a664b14ec6cb328eca33c98ee12c79ebf4652477fc7c0eb1984cbccd98d57a1','2026-12-25 14:47:16.254420',NULL);
INSERT INTO "links" VALUES(4,5,'d240074c64f5497e3654db7874377ef7528c3ccbe79bdac21d16d06c315b9cea','2026-12-25 14:47:16.266400','2026-12-25 14:47:16.594362');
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
INSERT INTO "open_links" VALUES(1,'65958eb4bb2700eaafc9db78ed6e3025243f1d57ed6065d921aeff04581f9441','["judge"]',5,0,'C0DE','2026-12-25 14:47:16.219128',NULL);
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
INSERT INTO "orderings" VALUES(4,1,'c7826c9095f3cd8d505217bd4654b6c4a3cb00e79854091286e889d7afa4b449','["A2", "B0", "C5", "B7"]');
INSERT INTO "orderings" VALUES(5,1,'e2b74f60841404f1b5c1e5482e9c5801db6019063250a322decd46f90cf7c78f','["B7", "C5", "B0", "A2"]');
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
INSERT INTO "people" VALUES(1,'Study owner','invited','2026-12-25 14:47:14',NULL,NULL);
INSERT INTO "people" VALUES(2,'r1','file','2026-12-25 14:47:14.865966',NULL,NULL);
INSERT INTO "people" VALUES(3,'Annabelle','invited','2026-12-25 14:47:14.910931',NULL,NULL);
INSERT INTO "people" VALUES(4,'Worker 1','crowd','2026-12-25 14:47:16.253124',NULL,'5f3a9c');
INSERT INTO "people" VALUES(5,'Josephine','invited','2026-12-25 14:47:16.266044','always poor',NULL);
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
INSERT INTO "reference_answers" VALUES(1,'08f13c7972ffec129a491ef304bfddc7',2,1,1,NULL,NULL,'2026-12-25 14:47:14.868668');
INSERT INTO "reference_answers" VALUES(2,'cc9b183d6d50a33594d946c9164825a9',2,2,2,NULL,NULL,'2026-12-25 14:47:14.888968');
INSERT INTO "reference_answers" VALUES(3,'2692673a336bf38cf28e5cd9cb3b6ec1',2,3,3,NULL,NULL,'2026-12-25 14:47:14.892505');
INSERT INTO "reference_answers" VALUES(4,'4fca8a9f078816a8',3,4,1,1,NULL,'2026-12-25 14:47:14.962684');
INSERT INTO "reference_answers" VALUES(5,'a066f4ba4d010613',3,5,1,1,NULL,'2026-12-25 14:47:14.979121');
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
INSERT INTO "rounds" VALUES(1,'2026-12-25 14:47:15.227167',NULL);
INSERT INTO "rounds" VALUES(2,'2026-12-25 14:47:15.267970','2026-12-25 14:47:15.286178');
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
INSERT INTO "runs" VALUES(1,'finished','["random", "position"]','0',6,6,'','sentorder:0.1.0|methods:random,position|train:leave-one-group-out|analyzer:en=simplemma-2.0.0+stopwords-1.0.2|seed:0|refs:1-2|data:f4a0a0faf7','2026-12-25 14:47:15.003918','2026-12-25 14:47:15.133958','{"methods": ["random", "position"], "seed": 0, "settings": {}, "folds": null, "train": null, "trials": ["first-given"], "graded": null}');
INSERT INTO "runs" VALUES(2,'finished','["mine"]','0',0,0,'','imported:15acda604b','2026-12-25 14:47:15.260892','2026-12-25 14:47:15.260904','{}');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('uid','f2d4132dc3478b34');
INSERT INTO "settings" VALUES('salt','fca0483bc931526e');
INSERT INTO "settings" VALUES('protocol','{"ordering":{"target":2,"pool":false,"most_each":null,"sources":true,"guidelines":"","fastest_seconds":15.0},"grading":{"target":3,"pool":false,"most_each":null,"sources":true,"guidelines":"Read slowly.","fastest_seconds":3.0},"consent":"Fine.","hold_minutes":30}');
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
INSERT INTO "skips" VALUES(1,'86d4333baac91cea',14,'Damaged',4.1,'2026-12-25 14:47:16.684754');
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
	CONSTRAINT uq_tasks_key UNIQUE ("key"), 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_tasks_ordering_id FOREIGN KEY(ordering_id) REFERENCES orderings (id), 
	CONSTRAINT uq_tasks_person_id_role_ordering_id UNIQUE (person_id, role, ordering_id), 
	CONSTRAINT fk_tasks_item_id FOREIGN KEY(item_id) REFERENCES items (id), 
	CONSTRAINT fk_tasks_exercise_id FOREIGN KEY(exercise_id) REFERENCES exercises (id)
);
INSERT INTO "tasks" VALUES(1,'b5be697f7d56a3d0ee374f5815e18a3d',3,'annotator',4,'2026-12-25 14:47:14.938300',1,NULL,'ended','2026-12-25 15:17:14.937734','2026-12-25 14:47:14.964329');
INSERT INTO "tasks" VALUES(2,'6adaac21cbe4ceaa763c3a5c013e3be9',5,'judge',NULL,'2026-12-25 14:47:16.282958',NULL,1,'ended','2026-12-25 15:17:16.282692','2026-12-25 14:47:16.310014');
INSERT INTO "tasks" VALUES(3,'c62554880614d7d920875e963fe459e3',5,'judge',5,'2026-12-25 14:47:16.291658',12,NULL,'ended','2026-12-25 15:17:16.323470','2026-12-25 14:47:16.349648');
INSERT INTO "tasks" VALUES(4,'ef4bd3cf13c957d82f2bbdd66c4393a1',5,'judge',6,'2026-12-25 14:47:16.294177',4,NULL,'ended','2026-12-25 15:17:16.365892','2026-12-25 14:47:16.383452');
INSERT INTO "tasks" VALUES(5,'c0dc752448579756cde7ad536504a213',5,'judge',NULL,'2026-12-25 14:47:16.324365',NULL,2,'ended','2026-12-25 15:17:16.400020','2026-12-25 14:47:16.415434');
INSERT INTO "tasks" VALUES(6,'42b07cab36d2573ed4af3ca1786bc543',5,'judge',1,'2026-12-25 14:47:16.366599',10,NULL,'ended','2026-12-25 15:17:16.425912','2026-12-25 14:47:16.443176');
INSERT INTO "tasks" VALUES(7,'7d5a5d179ec91e82bd9dccf073dcd593',5,'judge',9,'2026-12-25 14:47:16.400750',7,NULL,'ended','2026-12-25 15:17:16.453980','2026-12-25 14:47:16.466920');
INSERT INTO "tasks" VALUES(8,'3ce65ca1a8b8b8096c39fcd2ecc4fd1f',5,'judge',10,'2026-12-25 14:47:16.426601',8,NULL,'ended','2026-12-25 15:17:16.481959','2026-12-25 14:47:16.495032');
INSERT INTO "tasks" VALUES(9,'ef0532f8c5ec983c73330ed88654b014',5,'judge',2,'2026-12-25 14:47:16.454704',11,NULL,'ended','2026-12-25 15:17:16.503674','2026-12-25 14:47:16.511568');
INSERT INTO "tasks" VALUES(10,'dd9598464f2cc56aab4980d728ea736b',5,'judge',7,'2026-12-25 14:47:16.482652',5,NULL,'ended','2026-12-25 15:17:16.523948','2026-12-25 14:47:16.539008');
INSERT INTO "tasks" VALUES(11,'646e8a5d285804dc80107f4903cced14',5,'judge',8,'2026-12-25 14:47:16.504358',6,NULL,'ended','2026-12-25 15:17:16.523948','2026-12-25 14:47:16.549350');
INSERT INTO "tasks" VALUES(12,'fb009b1d3bd9ce39bb8c0a1f3516510b',5,'judge',3,'2026-12-25 14:47:16.524661',9,NULL,'ended','2026-12-25 15:17:16.524611','2026-12-25 14:47:16.563338');
INSERT INTO "tasks" VALUES(13,'b0cd174e73b675d3d65e396531df7281',4,'judge',NULL,'2026-12-25 14:47:16.638510',NULL,1,'ended','2026-12-25 15:17:16.638475','2026-12-25 14:47:16.651457');
INSERT INTO "tasks" VALUES(14,'3d8b9b2b6b41af43e14eb75b51d44412',4,'judge',1,'2026-12-25 14:47:16.639486',10,NULL,'ended','2026-12-25 15:17:16.663815','2026-12-25 14:47:16.684888');
INSERT INTO "tasks" VALUES(15,'f56e587db936a719e430551c36c41cfb',4,'judge',5,'2026-12-25 14:47:16.640297',12,NULL,'ended','2026-12-25 15:17:16.698100','2026-12-25 14:47:16.711097');
INSERT INTO "tasks" VALUES(16,'2a87864fe3f3c1052e3817d925544502',4,'judge',9,'2026-12-25 14:47:16.664862',7,NULL,'ended','2026-12-25 15:17:16.722124','2026-12-25 14:47:16.737767');
INSERT INTO "tasks" VALUES(17,'addc83f06b9ce5c8068ca52f1f442783',4,'judge',6,'2026-12-25 14:47:16.699202',4,NULL,'ended','2026-12-25 15:17:16.746579','2026-12-25 14:47:16.752615');
INSERT INTO "tasks" VALUES(18,'243ec4a352c2652919c97d3ec28ea941',4,'judge',7,'2026-12-25 14:47:16.723796',5,NULL,'ended','2026-12-25 15:17:16.770432','2026-12-25 14:47:16.780995');
INSERT INTO "tasks" VALUES(19,'1ad4070fb0739584a1c2115a6a61b4ac',4,'judge',NULL,'2026-12-25 14:47:16.747465',NULL,2,'held','2026-12-25 15:17:16.798083',NULL);
INSERT INTO "tasks" VALUES(20,'caf87f034cea3504ab5de42f07fd1673',4,'judge',10,'2026-12-25 14:47:16.771099',8,NULL,'held','2026-12-25 15:17:16.798083',NULL);
INSERT INTO "tasks" VALUES(21,'b1a3fec9f49013b725bbea5f86b41f17',4,'judge',2,'2026-12-25 14:47:16.798843',11,NULL,'held','2026-12-25 15:17:16.798806',NULL);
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
INSERT INTO "topics" VALUES(1,'t0',4,'ca0ad9b55c682c01918a36f6eab98476eaef3c2255de43fecf6d44e2532f9e53','2026-12-25 14:47:14.863096','{"id": "t0", "group": "t0", "language": "en", "title": "\u6d2a\u6c34 ''0'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Doctor market flood harbour.", "Island engine doctor vote.", "Engine train garden road.", "Island crew vote mayor.", "Castle harbour letter village.", "Castle crew vote mayor.", "Wagon bridge museum farm.", "Engine letter mayor train."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market farm castle tunnel.", "Road letter engine forest.", "Island harbour flood letter.", "River bridge wagon doctor.", "Village museum tunnel river.", "Castle engine farm school.", "Wagon farm village bridge.", "Road garden school crew."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Letter forest bridge farm.", "Island engine mayor vote.", "Letter vote village mayor.", "Letter farm road castle.", "Letter garden vote forest.", "Bridge castle doctor farm.", "Garden school vote storm.", "Road storm flood castle."]}], "sentences": [{"id": "C5", "text": "Bridge castle doctor farm.", "document": "C", "index": 5}, {"id": "B0", "text": "Market farm castle tunnel.", "document": "B", "index": 0}, {"id": "B7", "text": "Road garden school crew.", "document": "B", "index": 7}, {"id": "A2", "text": "Engine train garden road.", "document": "A", "index": 2}], "references": []}');
INSERT INTO "topics" VALUES(2,'t1',4,'6f1e68a0e3192d04946eaccf81d122d71d9882c870b0edd1f757a4517be542ff','2026-12-25 14:47:14.887769','{"id": "t1", "group": "t1", "language": "en", "title": "\u6d2a\u6c34 ''1'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Crew garden bridge harbour.", "Mayor engine forest tunnel.", "Doctor road mayor engine.", "River doctor market castle.", "River village forest harbour.", "Wagon school garden mayor.", "Farm river tunnel letter.", "River doctor museum road."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Market wagon river island.", "School forest engine letter.", "School train museum forest.", "Vote river market letter.", "Tunnel mayor storm wagon.", "Vote mayor wagon farm.", "Wagon village island market.", "Island museum road vote."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Vote garden engine island.", "Doctor garden flood engine.", "School wagon doctor market.", "Museum storm train letter.", "Village museum wagon train.", "Bridge forest museum island.", "Mayor storm island doctor.", "Train engine wagon river."]}], "sentences": [{"id": "B7", "text": "Island museum road vote.", "document": "B", "index": 7}, {"id": "A1", "text": "Mayor engine forest tunnel.", "document": "A", "index": 1}, {"id": "B1", "text": "School forest engine letter.", "document": "B", "index": 1}, {"id": "C6", "text": "Mayor storm island doctor.", "document": "C", "index": 6}], "references": []}');
INSERT INTO "topics" VALUES(3,'t2',4,'01bc0fa436e131b4a86a77959969f7baa52a8b66b4f390b8928e5a9cd2113ead','2026-12-25 14:47:14.891398','{"id": "t2", "group": "t2", "language": "en", "title": "\u6d2a\u6c34 ''2'' \ud83c\udf0a", "documents": [{"id": "A", "date": "2031-03-01", "sentences": ["Flood bridge train storm.", "Wagon museum vote harbour.", "Castle road flood garden.", "Museum storm market tunnel.", "Doctor wagon island train.", "Letter forest island harbour.", "Flood river train forest.", "Farm doctor market island."]}, {"id": "B", "date": "2031-03-02", "sentences": ["Storm letter school river.", "Storm farm crew island.", "Island train museum letter.", "Storm forest market wagon.", "Island train garden forest.", "Storm doctor village wagon.", "Forest tunnel island school.", "Engine harbour island train."]}, {"id": "C", "date": "2031-03-03", "sentences": ["Museum forest train garden.", "Wagon letter forest engine.", "Museum school farm village.", "Storm castle harbour engine.", "Vote village island letter.", "Island tunnel castle garden.", "Market vote wagon road.", "Engine island train museum."]}], "sentences": [{"id": "C3", "text": "Storm castle harbour engine.", "document": "C", "index": 3}, {"id": "A2", "text": "Castle road flood garden.", "document": "A", "index": 2}, {"id": "B2", "text": "Island train museum letter.", "document": "B", "index": 2}, {"id": "C7", "text": "Engine island train museum.", "document": "C", "index": 7}], "references": []}');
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
CREATE INDEX ix_tasks_person_id_role_state_ended_at ON tasks (person_id, role, state, ended_at);
CREATE INDEX ix_tasks_state_held_until ON tasks (state, held_until);
CREATE INDEX ix_grade_answers_ordering_id ON grade_answers (ordering_id);
CREATE INDEX ix_reference_answers_topic_id ON reference_answers (topic_id);
CREATE INDEX ix_skips_task_id ON skips (task_id);
CREATE TRIGGER skips_no_update BEFORE UPDATE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER skips_no_delete BEFORE DELETE ON skips BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE INDEX ix_exercise_answers_task_id ON exercise_answers (task_id);
CREATE TRIGGER exercise_answers_no_update BEFORE UPDATE ON exercise_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER exercise_answers_no_delete BEFORE DELETE ON exercise_answers BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
COMMIT;
