from django.db import models


class SharedStart(models.Model):
    """The bulk of a large starting cluster, stored once however many scenarios begin with it."""

    hash = models.CharField(primary_key=True, max_length=64)
    size = models.PositiveIntegerField()
    packed = models.TextField()  # last, so that SQLite reads the size without it

    def __str__(self) -> str:
        return self.hash


class Holding(models.Model):
    """The bytes that a row of another table holds, and whose quotas they count towards."""

    holder = models.CharField(max_length=100)  # that row's model and primary key
    part = models.CharField(max_length=20)
    visitor = models.CharField(max_length=64, db_index=True)
    network = models.CharField(max_length=64, db_index=True)  # a keyed hash
    size = models.PositiveIntegerField()  # without the shared start
    start = models.ForeignKey(SharedStart, models.DO_NOTHING, null=True, related_name="holdings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["holder", "part"], name="one_holding_a_part")]

    def __str__(self) -> str:
        return f"{self.holder} {self.part}"
