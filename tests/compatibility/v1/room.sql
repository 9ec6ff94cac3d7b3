PRAGMA application_id = 1752132709;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            table_name TEXT NOT NULL,
            number INTEGER NOT NULL,
            ended REAL NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (table_name, number)
        );
INSERT INTO "hands" VALUES(1,'main',1,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":1,"big_blind_ante":0},"format":"cash","admitted":null,"players":[{"seat":2,"name":"\uae40\ubbfc\uc218","won":6,"private":{"cards":["As","Ad"]}},{"seat":1,"name":"ann","won":-6,"private":{"cards":["7c","2h"]}}],"public":{"street":"preflop","board":[],"button":1,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":12,"pots":[{"chips":12,"seats":[2],"winners":[{"seat":2,"chips":12}]}],"players":[{"seat":2,"started":500,"stack":506,"bet":0,"folded":false,"cards":[]},{"seat":1,"started":500,"stack":494,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":2,"kind":"ante","amount":1},{"street":"preflop","seat":1,"kind":"ante","amount":1},{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":1,"kind":"fold"},{"street":"preflop","seat":2,"kind":"uncalled","amount":5},{"street":"preflop","seat":2,"kind":"win","amount":12}]}}');
CREATE TABLE ledger (
            night INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (night, name)
        ) WITHOUT ROWID;
INSERT INTO "ledger" VALUES(1,'ann',1500,0,-6);
INSERT INTO "ledger" VALUES(1,'tag',100,0,0);
INSERT INTO "ledger" VALUES(1,'김민수',600,0,6);
CREATE TABLE nights (
            id INTEGER PRIMARY KEY,
            began REAL NOT NULL,
            ended REAL NOT NULL
        );
INSERT INTO "nights" VALUES(1,1800000000.0,1800000000.0);
CREATE TABLE players (
            name TEXT PRIMARY KEY,
            token_hash TEXT NOT NULL UNIQUE,
            bot INTEGER NOT NULL,
            answers TEXT NOT NULL
        );
INSERT INTO "players" VALUES('ann','6891f73789a61645c77dfd539799855e3067d3f39b82265070c0e0744f1063a9',0,'{"act main 1 fold 0":{},"act 21 1 bet 20":{},"act 21 2 split 0":{}}');
INSERT INTO "players" VALUES('김민수','02c2ee25dd1433df6f17c0552d6b77d1053bafd8a94ee4a01455cfebfd4a729c',0,'{"act main 2 raise 30":{}}');
INSERT INTO "players" VALUES('tag','2711c4fab45b62504f5b931ba615d5e63113e0b288fff362bf663c036e803cfb',1,'{}');
CREATE TABLE tables (
            name TEXT PRIMARY KEY,
            seq INTEGER NOT NULL,
            hands_dealt INTEGER NOT NULL,
            turns_given INTEGER NOT NULL,
            state TEXT
        );
INSERT INTO "tables" VALUES('main',8,2,3,'{"options":{"small_blind":5,"big_blind":10,"ante":1,"big_blind_ante":0,"min_buy_in":10,"game":"holdem","format":"cash"},"temporary":false,"paused":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"tournament":{},"hands_finished":1,"carry":{"big_blind_seat":2,"big_blind":"\uae40\ubbfc\uc218","small_blind":"ann","owing":[]},"seats":[{"number":1,"name":"ann","bot":false,"bank_ms":60000,"house_bot":null,"stack":494,"buying":0,"net":-6,"sitting_out":false,"leaving":false,"timeouts":0},{"number":2,"name":"\uae40\ubbfc\uc218","bot":false,"bank_ms":60000,"house_bot":null,"stack":506,"buying":0,"net":6,"sitting_out":false,"leaving":false,"timeouts":0}],"hand":{"rules":{"small_blind":5,"big_blind":10,"ante":1,"big_blind_ante":0},"clock_ms":30000,"deal":{"seats":[1,2],"stacks":[494,506],"blinds":[[1,"small_blind",5],[0,"big_blind",10]],"antes":[1,1],"min_bet":10,"deck":["As","7c","Ad","2h","Ah","Kc","9d","4s","Ac","3h","Ks","Jd","2c","2d","2s","3c","3d","3s","4c","4d","4h","5c","5d","5h","5s","6c","6d","6h","6s","7d","7h","7s","8c","8d","8h","8s","9c","9h","9s","Tc","Td","Th","Ts","Jc","Jh","Js","Qc","Qd","Qh","Qs","Kd","Kh"],"carry":{"big_blind_seat":1,"big_blind":"ann","small_blind":"\uae40\ubbfc\uc218","owing":[]}},"moves":[[2,"raise",30]],"over":false,"stacks":[[1,483],[2,475]],"turns":[[1,3,0]]}}');
INSERT INTO "tables" VALUES('21',12,1,3,'{"options":{"decks":2,"hit_soft_17":false,"double_after_split":true,"double_on":"any","max_hands":4,"resplit_aces":false,"hit_split_aces":false,"surrender":"late","blackjack_pays":"3:2","peek":true,"any_21_wins":false,"penetration":0.75,"min_bet":10,"max_bet":500,"game":"blackjack","code":"sesame","format":"cash"},"temporary":false,"paused":false,"access":{"creator":null,"code":"sesame","secret_topic":"private/4d4b991a5860cb6f4700e72824bb5c2f/","admitted":["ann"],"banned":[],"muted":[]},"tournament":{},"hands_finished":0,"carry":{},"seats":[{"number":1,"name":"ann","bot":false,"bank_ms":60000,"house_bot":null,"stack":1000,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0}],"hand":{"rules":{"decks":2,"hit_soft_17":false,"double_after_split":true,"double_on":"any","max_hands":4,"resplit_aces":false,"hit_split_aces":false,"surrender":"late","blackjack_pays":"3:2","peek":true,"any_21_wins":false,"penetration":0.75,"min_bet":10,"max_bet":500},"clock_ms":30000,"deal":{"rules":{"decks":2,"hit_soft_17":false,"double_after_split":true,"double_on":"any","max_hands":4,"resplit_aces":false,"hit_split_aces":false,"surrender":"late","blackjack_pays":"3:2","peek":true,"any_21_wins":false,"penetration":0.75,"min_bet":10,"max_bet":500},"seats":[1],"stacks":[1000],"shoe":{"cards":["8c","6c","8d","7c","3c","Tc","9c","5c","2c","2d","2h","2s","3d","3h","3s","4c","4d","4h","4s","5d","5h","5s","6d","6h","6s","7d","7h","7s","8h","8s","9d","9h","9s","Td","Th","Ts","Jc","Jd","Jh","Js","Qc","Qd","Qh","Qs","Kc","Kd","Kh","Ks","Ac","Ad","Ah","As","2c","2d","2h","2s","3c","3d","3h","3s","4c","4d","4h","4s","5c","5d","5h","5s","6c","6d","6h","6s","7c","7d","7h","7s","8c","8d","8h","8s","9c","9d","9h","9s","Tc","Td","Th","Ts","Jc","Jd","Jh","Js","Qc","Qd","Qh","Qs","Kc","Kd","Kh","Ks","Ac","Ad","Ah","As"],"seen":[0,0,0,0,0,0,0,0,0,0],"number":1,"decks":2,"refills":[]}},"moves":[[1,"bet",20],[0,"advance",0],[0,"advance",0],[0,"advance",0],[0,"advance",0],[0,"advance",0],[1,"split",0],[0,"advance",0]],"over":false,"stacks":[[1,960]],"turns":[[1,3,0]]}}');
INSERT INTO "tables" VALUES('cup',3,1,1,'{"options":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0,"format":"sit-and-go","seats":2,"bots":["tag"],"game":"holdem"},"temporary":false,"paused":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"tournament":{"state":"running","entrants":2,"elapsed_ms":0,"places":[]},"hands_finished":0,"carry":{},"seats":[{"number":1,"name":"tag","bot":true,"bank_ms":60000,"house_bot":"tag","stack":1500,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0},{"number":2,"name":"\uae40\ubbfc\uc218","bot":false,"bank_ms":60000,"house_bot":null,"stack":1500,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0}],"hand":{"rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"clock_ms":30000,"deal":{"seats":[2,1],"stacks":[1500,1500],"blinds":[[1,"small_blind",10],[0,"big_blind",20]],"antes":[0,0],"min_bet":20,"deck":["Qs","9c","Qd","2h","As","Kc","9d","4s","Ah","3h","Ad","Jd","2c","2d","2s","3c","3d","3s","4c","4d","4h","5c","5d","5h","5s","6c","6d","6h","6s","7c","7d","7h","7s","8c","8d","8h","8s","9h","9s","Tc","Td","Th","Ts","Jc","Jh","Js","Qc","Qh","Kd","Kh","Ks","Ac"],"carry":{"big_blind_seat":2,"big_blind":"\uae40\ubbfc\uc218","small_blind":"tag","owing":[]}},"moves":[],"over":false,"stacks":[[1,1490],[2,1480]],"turns":[[1,1,0]]}}');
COMMIT;
