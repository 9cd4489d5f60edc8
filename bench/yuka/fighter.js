// The `fighter` brain on Yuka's state machine, steering and vision. Metres, with Y up.

import {
  ObstacleAvoidanceBehavior,
  State,
  StateMachine,
  SteeringBehavior,
  Vector3,
  Vehicle,
  Vision,
} from "yuka";

export const dt = 1 / 60;
const attackRange = 2;

/** Steers toward a mix of the way to the target and the way round it. */
class Weave extends SteeringBehavior {
  toward = 0;
  aside = 0;
  to = new Vector3();

  calculate(vehicle, force) {
    if (vehicle.target) this.to.subVectors(vehicle.target.position, vehicle.position).normalize();
    const { x, z } = this.to;
    force.set(x * this.toward + z * this.aside, 0, z * this.toward - x * this.aside);
    return force.normalize().multiplyScalar(vehicle.maxSpeed).sub(vehicle.velocity).multiplyScalar(8);
  }
}

class Mood extends State {
  enter(fighter) {
    fighter.entered = fighter.nextFire = fighter.fight.now;
    fighter.steer(0, 0);
  }
}

class Idle extends Mood {
  execute(fighter) {
    if (fighter.target && fighter.stateTime() >= 0.5) fighter.brain.changeTo("move");
  }
}

class Move extends Mood {
  execute(fighter) {
    if (!fighter.target) return fighter.brain.changeTo("idle");
    const distance = fighter.position.distanceTo(fighter.target.position);
    if (distance <= attackRange && fighter.vision.visible(fighter.target.position)) {
      return fighter.brain.changeTo("attack");
    }
    const pattern = Math.floor(fighter.moveClock / 4) % 3;
    const t = fighter.moveClock + fighter.phase;
    fighter.moveClock += dt;
    if (pattern === 0) {
      const base = distance > 2.5 ? 0.8 : distance < 1.5 ? -0.6 : 0;
      const swirl = 0.7 * Math.sin(3.1 * t) * Math.cos(2.3 * t);
      fighter.steer(base + 0.9 * Math.cos(4.7 * t) - swirl, 1.3 * Math.sin(6.2 * t));
    } else if (pattern === 1) {
      fighter.steer(distance > 3 ? 0.7 : distance < 2 ? -0.4 : 0, 1.5 * Math.sin(2.5 * t));
    } else {
      // With no wall behind it, the cover pattern steps a metre back every two seconds.
      fighter.steer(fighter.moveClock % 2 < 0.25 ? -1 : 0, 0);
    }
    fighter.fireEvery([0.7, 2, 0.4][pattern]);
  }
}

class Attack extends Mood {
  execute(fighter) {
    const distance = fighter.target ? fighter.position.distanceTo(fighter.target.position) : Infinity;
    const t = fighter.stateTime();
    if (distance > 1.5 * attackRange || t >= 5) return fighter.brain.changeTo("move");
    if (distance < 0.56 * attackRange) fighter.steer(-0.5, 0.7 * Math.sin(6 * t));
    else fighter.steer(0.3, 0.8 * Math.sin(4.5 * t));
    fighter.fireEvery(0.5);
  }
}

class Damage extends Mood {
  execute(fighter) {
    if (fighter.stateTime() >= 1.5) fighter.brain.changeTo("idle");
  }
}

export class Fighter extends Vehicle {
  constructor(fight, team, home) {
    super();
    this.fight = fight;
    this.team = team;
    this.home = home;
    this.maxSpeed = 6;
    this.maxForce = 20;
    this.boundingRadius = 0.5;
    this.phase = fight.random() * 20 * Math.PI;
    this.moveClock = 0;
    this.weave = new Weave();
    this.steering.add(new ObstacleAvoidanceBehavior(fight.obstacles)).add(this.weave);
    this.vision = new Vision(this);
    this.vision.fieldOfView = 2 * Math.PI;
    this.vision.obstacles = fight.obstacles;
    this.brain = new StateMachine(this);
    this.brain.add("idle", new Idle()).add("move", new Move());
    this.brain.add("attack", new Attack()).add("damage", new Damage());
    this.spawn();
  }

  spawn() {
    this.position.copy(this.home);
    this.velocity.set(0, 0, 0);
    this.active = true;
    this.health = 300;
    this.target = null;
    this.nextRetarget = this.nextStagger = this.respawnAt = 0;
    this.brain.changeTo("idle");
  }

  stateTime() {
    return this.fight.now - this.entered;
  }

  steer(toward, aside) {
    this.weave.toward = toward;
    this.weave.aside = aside;
  }

  fireEvery(seconds) {
    if (this.fight.now < this.nextFire) return;
    this.nextFire += seconds;
    this.fight.fire(this);
  }

  wound() {
    this.health -= 50;
    if (this.fight.now < this.nextStagger) return;
    this.nextStagger = this.fight.now + 4.5;
    this.brain.changeTo("damage");
  }

  chooseTarget() {
    this.nextRetarget = this.fight.now + 1;
    this.target = null;
    let nearest = Infinity;
    for (const other of this.fight.fighters) {
      const apart = other.position.squaredDistanceTo(this.position);
      if (!other.active || other.team === this.team || apart >= nearest) continue;
      nearest = apart;
      this.target = other;
    }
  }

  update(delta) {
    if (!this.target?.active || this.fight.now >= this.nextRetarget) this.chooseTarget();
    this.brain.update();
    this.fight.totals.brainTicks += 1;
    return super.update(delta);
  }
}
