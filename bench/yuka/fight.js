// usage: node fight.js MATCHES BOX..., where a BOX is X,Y,Z,SIZE_X,SIZE_Y,SIZE_Z,YAW in Infinity's frame.
// Plays the benchmark's deathmatch, and prints its CPU seconds, brain ticks, shots, hits and kills.

import { BoundingSphere, EntityManager, GameEntity, OBB, Quaternion, Ray, Vector3 } from "yuka";

import { dt, Fighter } from "./fighter.js";

const shotSpeed = 20;
const point = new Vector3();
const body = new BoundingSphere();

class Obstacle extends GameEntity {
  constructor([x, y, z, sizeX, sizeY, sizeZ, yaw]) {
    super();
    this.position.set(x, z, y).divideScalar(100);
    this.box = new OBB(this.position, new Vector3(sizeX, sizeZ, sizeY).divideScalar(200));
    this.box.rotation.fromQuaternion(new Quaternion().fromEuler(0, (-yaw * Math.PI) / 180, 0));
    this.boundingRadius = this.box.halfSizes.length();
  }

  lineOfSightTest(ray, result) {
    return ray.intersectOBB(this.box, result);
  }
}

class Fight {
  constructor(obstacles, seed, totals) {
    this.obstacles = obstacles;
    this.seed = seed;
    this.totals = totals;
    this.now = 0;
    this.shots = [];
    this.manager = new EntityManager();
    this.fighters = [-1, 1].flatMap((team) =>
      [-9, -3, 3, 9].map((z) => new Fighter(this, team, new Vector3(15 * team, 0.88, z))),
    );
    for (const fighter of this.fighters) this.manager.add(fighter);
  }

  /** Lehmer's generator, because Math.random takes no seed. */
  random() {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed / 2147483647;
  }

  fire(fighter) {
    const aim = new Vector3().subVectors(fighter.target.position, fighter.position);
    aim.add(point.copy(fighter.target.velocity).multiplyScalar((0.5 * aim.length()) / shotSpeed)).normalize();
    aim.add(point.set(this.random() - 0.5, 0, this.random() - 0.5).multiplyScalar(0.18)).normalize();
    this.shots.push({
      team: fighter.team,
      ray: new Ray(fighter.position.clone(), aim),
      expires: this.now + 3,
    });
    this.totals.shots += 1;
  }

  /** Returns whether it flies on. Only what is near gets an exact test. */
  fly({ team, ray, expires }) {
    const stride = shotSpeed * dt;
    const isNear = (entity) =>
      entity.position.squaredDistanceTo(ray.origin) <= (entity.boundingRadius + stride) ** 2;
    const isReached = (hit) => hit !== null && hit.squaredDistanceTo(ray.origin) <= stride ** 2;
    for (const obstacle of this.obstacles) {
      if (isNear(obstacle) && isReached(obstacle.lineOfSightTest(ray, point))) return false;
    }
    for (const victim of this.fighters) {
      if (!victim.active || victim.team === team || !isNear(victim)) continue;
      if (!isReached(ray.intersectBoundingSphere(body.set(victim.position, victim.boundingRadius), point)))
        continue;
      victim.wound();
      this.totals.hits += 1;
      return false;
    }
    ray.at(stride, point);
    ray.origin.copy(point);
    return this.now < expires && Math.max(Math.abs(point.x), Math.abs(point.z)) < 20;
  }

  play() {
    for (let tick = 0; tick < 120 / dt; ++tick) {
      this.now = tick * dt;
      this.manager.update(dt);
      let kept = 0;
      for (const shot of this.shots) if (this.fly(shot)) this.shots[kept++] = shot;
      this.shots.length = kept;
      for (const fighter of this.fighters) {
        if (fighter.active && fighter.health <= 0) {
          fighter.active = false;
          fighter.respawnAt = this.now + 4;
          this.totals.kills += 1;
        } else if (!fighter.active && this.now >= fighter.respawnAt) {
          fighter.spawn();
        }
      }
    }
  }
}

const [matches, ...boxes] = process.argv.slice(2);
const obstacles = boxes.map((box) => new Obstacle(box.split(",").map(Number)));

function playAll(count) {
  const totals = { brainTicks: 0, shots: 0, hits: 0, kills: 0 };
  for (let seed = 1; seed <= count; ++seed) new Fight(obstacles, seed, totals).play();
  return totals;
}

// The first matches give the compiler time to optimise.
playAll(5);
const before = process.cpuUsage();
const totals = playAll(Number(matches));
const { user, system } = process.cpuUsage(before);
console.log((user + system) / 1e6, ...Object.values(totals).map(String));
